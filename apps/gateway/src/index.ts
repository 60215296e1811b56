export { type Gateway, startGateway } from "./gateway";
export { readSettings, type Settings } from "./settings";
