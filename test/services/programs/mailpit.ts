import { freePort } from "../../support/ports";
import { fromConda, jsonApi, workplace } from "./program";

/** A mail server that needs a login and keeps what it is sent. With a certificate for localhost, it needs STARTTLS. */
export async function startMailpit(certificate = undefined) {
  const [file, port, apiPort] = [fromConda("mailpit"), await freePort(), await freePort()];
  const login = { username: "loops", password: "mail-password" };
  const tls = certificate
    ? ["--smtp-tls-cert", certificate.certFile, "--smtp-tls-key", certificate.keyFile, "--smtp-require-starttls"]
    : ["--smtp-auth-allow-insecure"];
  const addresses = ["--smtp", `127.0.0.1:${port}`, "--listen", `127.0.0.1:${apiPort}`];
  const args = [...addresses, ...tls, "--smtp-auth-file", "users", "--database", "mail.db"];
  const place = workplace(() => ({ users: `${login.username}:${login.password}\n` }));
  const { stop } = await place.serve(file, [...args, "--disable-version-check", "--smtp-disable-rdns"], port);
  const api = jsonApi(`http://127.0.0.1:${apiPort}/api/v1`);
  return {
    /** The fields of `put_connection`. */
    connection: { kind: "smtp", base_url: `smtp://localhost:${port}`, from: "loops@example.com", ...login },
    /** Newest first, as Mailpit's API gives each, with its `headers`. */
    async mails() {
      const { messages } = await api("GET", "/messages");
      const read = async ({ ID }) => ({
        ...(await api("GET", `/message/${ID}`)),
        headers: await api("GET", `/message/${ID}/headers`),
      });
      return Promise.all(messages.map(read));
    },
    stop,
  };
}
