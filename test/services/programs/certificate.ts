import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { fromDebian, workplace } from "./program";

/** A new self-signed certificate for `localhost` alone. PostgreSQL's user can read its files. */
export async function makeCertificate() {
  const { folder, run } = workplace();
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "key.pem"];
  run(await fromDebian("openssl"), ["req", "-x509", "-days", "1", ...subject, ...key, "-out", "cert.pem"]);
  const [certFile, keyFile] = ["cert.pem", "key.pem"].map((name) => path.join(folder, name));
  return {
    certFile,
    keyFile,
    cert: readFileSync(certFile, "utf8"),
    key: readFileSync(keyFile, "utf8"),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
