export * from "./api/index";
export * from "./goal/index";
export * from "./json";
export * from "./loop/index";
export * from "./mandate/index";
export * from "./money";
export * from "./problems";
export * from "./refusal";
