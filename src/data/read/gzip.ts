import { checkBytes } from "../limits.js";

/** The platform's own inflater, which also verifies the checksum. */
export async function gunzip(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  // The last four bytes state the size, so most files past the limit need no unpacking. Deflate packs 1,032 to 1 at best.
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (stated <= 1032 * bytes.length) checkBytes(`${name}, unless it is cut short,`, stated);
  const reader = new Blob([bytes as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    checkBytes(name, size);
    parts.push(part.value);
  }
  const unpacked = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    unpacked.set(part, at);
    at += part.length;
  }
  return unpacked;
}
