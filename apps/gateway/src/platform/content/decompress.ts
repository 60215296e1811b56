import { promisify } from "node:util";
import zlib from "node:zlib";
import { quote } from "@loopgate/spec";
import { UnreadableBody } from "./unreadable";

type Decompress = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

// `unzip` goes by the stream's own header, which is gzip's or deflate's.
const unzip: Decompress = promisify(zlib.unzip);
const decompressors = new Map<string, Decompress>([
  ["gzip", unzip],
  ["x-gzip", unzip],
  ["deflate", unzip],
  ["br", promisify(zlib.brotliDecompress)],
]);
const UNSUPPORTED = /^(zstd|(x-)?compress|snappy|lz4|dc[bz]|aes128gcm)$/;
const MOST_LAYERS = 3;

/** Undoes a Content-Encoding. Words that name no compression, such as "identity" or a stray "utf-8", change nothing. */
export async function decompress(body: Buffer, contentEncoding: string | undefined, maxBytes: number): Promise<Buffer> {
  if (!contentEncoding || body.length === 0) return body;
  const named = contentEncoding.split(",").map((coding) => coding.trim().toLowerCase());
  const layers = named.flatMap((coding) => decompressors.get(coding) ?? []).reverse();
  if (layers.length > MOST_LAYERS || named.some((coding) => UNSUPPORTED.test(coding))) {
    throw new UnreadableBody(
      `has the Content-Encoding ${quote(contentEncoding)}, and only gzip, deflate or br is read`,
    );
  }
  let bytes = body;
  try {
    for (const undo of layers) bytes = await undo(bytes, { maxOutputLength: maxBytes });
    return bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") {
      throw new UnreadableBody(`is over ${maxBytes / 2 ** 20} MiB once decompressed`, "too_large");
    }
    throw new UnreadableBody(`cannot be decompressed as ${quote(contentEncoding)}`);
  }
}
