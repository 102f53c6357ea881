import { TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { NumberArray } from "../sampling/types.js";
import { MANIFEST, toManifest } from "./manifest.js";
import { meanMatrices } from "./mean-matrices.js";
import { encodeNpy } from "./npy.js";
import type { SavedFit } from "./saved-fit.js";

const CHUNK_BYTES = 1 << 20;

/** The bytes of a saved fit; docs/saved-fits.md gives the format. */
export async function encodeFit(fit: SavedFit): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(streamFit(fit)).arrayBuffer());
}

/** The same bytes, made as they are read, so that saving a large fit needs no second copy of it. */
export function streamFit(fit: SavedFit): ReadableStream<Uint8Array> {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  writeEntries(fit, writable).catch((error) => fail(error));
  return readable;
}

async function writeEntries(fit: SavedFit, writable: WritableStream<Uint8Array>): Promise<void> {
  // Stored, not deflated: sums and draws are nearly incompressible, and a checkpoint must be cheap.
  const zip = new ZipWriter(writable, { level: 0, useWebWorkers: false });
  const [manifest, arrays] = toManifest(fit);
  await zip.add(MANIFEST, new TextReader(JSON.stringify(manifest, null, 1)));
  for (const [name, array, shape] of meanMatrices(fit.posterior)) await zip.add(name, npyReader(array, shape));
  for (const [name, parts] of arrays) await zip.add(name, npyReader(joined(parts)));
  await zip.close();
}

function joined(parts: NumberArray[]): NumberArray {
  if (parts.length === 1) return parts[0];
  const Kind = parts[0].constructor as new (length: number) => NumberArray;
  const whole = new Kind(parts.reduce((length, part) => length + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

function npyReader(array: NumberArray, shape?: number[]): { readable: ReadableStream<Uint8Array>; size: number } {
  const [header, data] = encodeNpy(array, shape);
  let offset = 0;
  const readable = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(header),
    pull(controller) {
      if (offset >= data.length) return controller.close();
      controller.enqueue(data.subarray(offset, offset + CHUNK_BYTES));
      offset += CHUNK_BYTES;
    },
  });
  return { readable, size: header.length + data.length };
}
