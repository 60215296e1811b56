export * from "./catalog";
export * from "./nodes";
export * from "./program";
export * from "./spec";
export * from "./vocabulary";
