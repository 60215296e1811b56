export { type Gateway, startGateway } from "./gateway";
export { type StartOptions, start } from "./launcher/start";
export { backup } from "./launcher/upkeep/backup";
export { examine, type Finding } from "./launcher/upkeep/doctor";
export { type RestoreOptions, restore } from "./launcher/upkeep/restore";
export { type RotateOptions, rotateSecret } from "./launcher/upkeep/rotate-secret";
export { signInLink } from "./launcher/upkeep/sign-in-link";
export { readSettings, type Settings } from "./settings";
