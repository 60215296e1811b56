import { Loopgate } from "@loopgate/sdk";

/** The gateway that served this page. One retry covers a dropped connection without keeping the reader waiting. */
export const gateway = new Loopgate({ retries: 1 });
