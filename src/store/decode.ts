import {
  BlobReader,
  type FileEntry,
  TextWriter,
  Uint8ArrayReader,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError } from "../errors.js";
import type { NumberArray } from "../sampling/types.js";
import { checkFormat, fromManifest, MANIFEST, type Manifest } from "./manifest.js";
import { decodeNpy } from "./npy.js";
import type { SavedFit } from "./saved-fit.js";

/** Reads what `encodeFit` wrote, checking every entry's CRC. `name` is for messages. */
export async function decodeFit(file: Uint8Array | Blob, name = "The file"): Promise<SavedFit> {
  try {
    const entries = await entriesOf(file);
    const manifest = await manifestOf(entries, name);
    // Entries outside any folder are the manifest and the matrices for other readers.
    const arrays = new Map<string, NumberArray>();
    for (const entry of entries.filter(({ filename }) => filename.includes("/"))) {
      arrays.set(entry.filename, decodeNpy(await entry.arrayBuffer()));
    }
    return fromManifest(manifest, arrays);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = (error as Error).message;
    throw new InputError(`${name} is damaged or cut short (${cause}). Copy it again, or fit the data again.`);
  }
}

export async function readManifest(file: Uint8Array | Blob): Promise<Manifest> {
  return manifestOf(await entriesOf(file), "The file");
}

async function entriesOf(file: Uint8Array | Blob): Promise<FileEntry[]> {
  const reader = file instanceof Uint8Array ? new Uint8ArrayReader(file) : new BlobReader(file);
  if (new TextDecoder().decode(await reader.readUint8Array(0, 2)) !== "PK") return [];
  const entries = await new ZipReader(reader, { checkCrc32: true, useWebWorkers: false }).getEntries();
  return entries.filter((entry): entry is FileEntry => !entry.directory);
}

async function manifestOf(entries: FileEntry[], name: string): Promise<Manifest> {
  const text = await entries.find((entry) => entry.filename === MANIFEST)?.getData(new TextWriter());
  const manifest: Manifest | undefined = text && JSON.parse(text);
  checkFormat(manifest, name);
  return manifest;
}
