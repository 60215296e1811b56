import { freePort } from "../../support/ports";
import { fromDebian, workplace } from "./program";

/** A proxy that asks for a login, and opens tunnels to these ports alone. */
export async function startProxy(ports) {
  const [file, port] = [await fromDebian("tinyproxy-bin", "tinyproxy"), await freePort()];
  const settings = [
    `Port ${port}`,
    "Listen 127.0.0.1",
    "BasicAuth loops proxy-password",
    "LogLevel Connect",
    "Timeout 60",
  ];
  const place = workplace(() => ({
    conf: `${[...settings, ...ports.map((one) => `ConnectPort ${one}`)].join("\n")}\n`,
  }));
  const { log, stop } = await place.serve(file, ["-d", "-c", "conf"], port);
  /** Each `host:port` that it was asked for. */
  const tunnels = () => Array.from(log().matchAll(/Request .*: CONNECT (\S+)/g), ([, target]) => target);
  return { url: `http://loops:proxy-password@127.0.0.1:${port}`, tunnels, stop };
}
