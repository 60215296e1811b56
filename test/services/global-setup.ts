import path from "node:path";
import setUpPostgres from "../support/global-setup";
import { makeCertificate } from "./programs/certificate";
import { fromConda } from "./programs/program";

/** Every test here runs on conda-forge's PostgreSQL, and trusts one certificate. */
export default async function setup(project) {
  process.env.LOOPGATE_POSTGRES_BIN = path.dirname(fromConda("postgresql", "postgres"));
  delete process.env.TEST_DATABASE_URL;
  const stopPostgres = await setUpPostgres(project);
  const { remove, ...certificate } = await makeCertificate();
  process.env.NODE_EXTRA_CA_CERTS = certificate.certFile;
  project.provide("certificate", certificate);
  return () => stopPostgres().finally(remove);
}
