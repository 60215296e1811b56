export { type Gateway, startGateway } from "./gateway";
export { type StartOptions, start } from "./launcher/start";
export { readSettings, type Settings } from "./settings";
