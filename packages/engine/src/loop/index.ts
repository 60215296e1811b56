export * from "./admission";
export * from "./backoff";
export * from "./lifecycle";
export * from "./pass-rate";
export * from "./state";
