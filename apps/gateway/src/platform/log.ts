import { type DestinationStream, destination, type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";

const HIDDEN = "[hidden]";
const SECRET_FIELDS = [
  "authorization",
  "cookie",
  "headers",
  "api_key",
  "signing_secret",
  "secret",
  "password",
  "token",
];
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"\\]+(?=@)/g;
// A shorter one would match ordinary words.
const SHORTEST_SECRET = 12;

interface LogSettings {
  logLevel: string;
  role: string;
  secret: string;
  fallbackSecrets: string[];
  adminKey: string | undefined;
  oidc: { clientSecret: string | undefined } | undefined;
}

/** JSON lines on standard error, with what is known to be secret taken out. */
export function createLog(
  settings: LogSettings,
  stream: DestinationStream = destination({ fd: 2, sync: true }),
): Logger {
  const secrets = [
    settings.secret,
    ...settings.fallbackSecrets,
    settings.adminKey ?? "",
    settings.oidc?.clientSecret ?? "",
  ]
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .map((secret) => JSON.stringify(secret).slice(1, -1));
  const scrub = (line: string): string =>
    secrets.reduce((text, secret) => text.replaceAll(secret, HIDDEN), line).replace(URL_CREDENTIALS, HIDDEN);
  return pino(
    {
      level: settings.logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }), bindings: (bindings) => ({ ...bindings, role: settings.role }) },
      serializers: { err: describeError },
      redact: { paths: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]), censor: HIDDEN },
      hooks: { streamWrite: scrub },
    },
    stream,
  );
}

// The other fields of an error may hold a row, a request or a connection's settings.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}
