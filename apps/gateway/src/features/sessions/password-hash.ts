import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

// One of OWASP's settings for scrypt: 32 MiB a hash. A recipe names its own, so these can be raised.
const COST = "scrypt:32768:8:3";

/** A hash is `<recipe>:<digest>`, and a recipe is the cost and the salt. */
function newRecipe(): string {
  return `${COST}:${randomBytes(16).toString("base64url")}`;
}

function recipeOf(hash: string): string {
  return hash.slice(0, hash.lastIndexOf(":"));
}

function derive(password: string, recipe: string): Promise<string> {
  const [, N, r, p, salt = ""] = recipe.split(":");
  const cost = { N: Number(N), r: Number(r), p: Number(p), maxmem: 256 * 1024 * 1024 };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, cost, (error, digest) =>
      error ? reject(error) : resolve(`${recipe}:${digest.toString("base64url")}`),
    );
  });
}

/** The accounts of one email share a salt, so that a check takes as long for several as for one. */
export function hashPassword(password: string, siblingHash?: string | null): Promise<string> {
  return derive(password, siblingHash?.startsWith(`${COST}:`) ? recipeOf(siblingHash) : newRecipe());
}

/** Those of the hashes that the password fits. It takes as long when there are none. */
export async function matchingHashes(password: string, hashes: string[]): Promise<string[]> {
  const derived = new Map<string, string>();
  for (const recipe of new Set(hashes.length > 0 ? hashes.map(recipeOf) : [newRecipe()])) {
    derived.set(recipe, await derive(password, recipe));
  }
  return hashes.filter((hash) => timingSafeEqual(Buffer.from(hash), Buffer.from(derived.get(recipeOf(hash)) ?? "")));
}
