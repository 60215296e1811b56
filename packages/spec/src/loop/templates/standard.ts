import { type CelEnv, type CelFunc, type CelValue, celEnv, celType, isCelError } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";

let standard: CelEnv | undefined;

function standardEnv(): CelEnv {
  standard ??= celEnv({ funcs: strings });
  return standard;
}

/** The library's functions as it ships them, with its strings extension. */
export function standardFunctions(): CelFunc[] {
  return [...standardEnv().funcs];
}

export function callStandard(name: string, target: CelValue | undefined, args: CelValue[]): CelValue {
  const result = standardEnv().funcs.find(name)?.call(0, target, args);
  if (isCelError(result)) throw result;
  if (result === undefined) throw new Error(`${name}() does not take a ${args.map(celType).join(" and a ")}`);
  return result;
}
