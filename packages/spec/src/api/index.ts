export * from "./act";
export * from "./cards";
export * from "./cases";
export * from "./define";
export * from "./loops";
export * from "./operations";
export * from "./shared";
