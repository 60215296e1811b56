export * from "./lines";
export * from "./long-numbers";
export * from "./schemas";
export * from "./values";
