import { once } from "node:events";
import net from "node:net";
import { reasonOf } from "../../platform/reason";

/** Why the gateway could not listen there, if it could not. */
export async function portProblem(host: string, port: number): Promise<string | undefined> {
  const probe = net.createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EADDRINUSE"
      ? `Port ${port} on ${host} is in use, perhaps by another gateway. Stop that, or set PORT to a free port.`
      : `Cannot listen on port ${port} of ${host} (${reasonOf(error)}). Check HOST and PORT.`;
  }
}
