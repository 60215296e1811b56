import { z } from "zod";
import { oauthError } from "./protocol";

const LOOPBACK = /^(http:\/\/(?:localhost|127\.0\.0\.1|\[::1\]))(?::\d+)?(?=[/?]|$)/;

export function isLocal(redirectUri: string): boolean {
  return LOOPBACK.test(redirectUri);
}

function isRedirectUri(text: string): boolean {
  if (!/^[!-~]+$/.test(text) || text.includes("#") || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return (text.startsWith("https://") || isLocal(text)) && !username && !password;
}

/** Letter for letter, but for the port of a local program, which takes whichever is free. */
export function isRegistered(redirectUri: string, registered: string[]): boolean {
  const portless = (uri: string): string => uri.replace(LOOPBACK, "$1");
  return isRedirectUri(redirectUri) && registered.map(portless).includes(portless(redirectUri));
}

const metadataSchema = z.object({
  client_id: z.string().nullish(),
  client_name: z
    .string()
    .trim()
    .max(200)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, "Leave out control characters.")
    .nullish()
    .transform((name) => name || "Unnamed assistant"),
  redirect_uris: z
    .array(z.string().max(500).refine(isRedirectUri, "Use https, or http on localhost, with no login or fragment."))
    .min(1)
    .max(10),
  token_endpoint_auth_method: z.string().nullish(),
  token_endpoint_auth_methods_supported: z.array(z.string()).nullish(),
});

/** What a client says of itself, in a registration or a metadata document. */
export function readMetadata(given: unknown): z.output<typeof metadataSchema> {
  const { data, error } = metadataSchema.safeParse(given);
  if (data) return data;
  const { path = [], message } = error.issues[0] ?? {};
  const code = path[0] === "redirect_uris" ? "invalid_redirect_uri" : "invalid_client_metadata";
  throw oauthError(code, `The client's ${path.join(".") || "metadata"} is not usable. ${message}`);
}
