export { type Gateway, startGateway } from "./main/gateway";
export { type StartOptions, start } from "./main/launcher/start";
export { readSettings, type Settings } from "./main/settings";
export { backup } from "./main/upkeep/backup";
export { examine, type Finding } from "./main/upkeep/doctor";
export { type RestoreOptions, restore } from "./main/upkeep/restore";
export { type RotateOptions, rotateSecret } from "./main/upkeep/rotate-secret";
export { signInLink } from "./main/upkeep/sign-in-link";
