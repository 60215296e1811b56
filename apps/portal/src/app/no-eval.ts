// Unless it is told not to, zod probes for eval, which the content security policy reports as a violation.
// It reads its settings from this global, so they can be given without loading it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
