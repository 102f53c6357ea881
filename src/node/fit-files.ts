import { dirname, relative, resolve } from "node:path";
import type { Manifest } from "../store/manifest.js";
import type { SavedFit } from "../store/saved-fit.js";
import { openBlob } from "./files.js";
import { checkReplaceable, writeAtomically } from "./outputs.js";

// The zip library is loaded on first use: a fit that is not saved never pays for it.

/** Writes atomically, and over no file but another saved fit. */
export async function saveFit(path: string, fit: SavedFit): Promise<void> {
  await checkFitOutput(path);
  const { streamFit } = await import("../store/encode.js");
  const portable = withSourcePaths(fit, (source) => relative(dirname(resolve(path)), source));
  await writeAtomically(path, streamFit(portable) as unknown as AsyncIterable<Uint8Array>);
}

export async function loadFit(path: string): Promise<SavedFit> {
  const { decodeFit } = await import("../store/decode.js");
  const fit = await decodeFit(await openBlob(path), path);
  return withSourcePaths(fit, (source) => resolve(dirname(path), source));
}

export function checkFitOutput(path: string, inputs: string[] = []): Promise<void> {
  return checkReplaceable(path, inputs, "a readable saved fit", async () => (await manifestAt(path)) !== undefined);
}

/** Undefined unless a saved fit is there. */
export async function manifestAt(path: string): Promise<Manifest | undefined> {
  const { readManifest } = await import("../store/decode.js");
  return openBlob(path)
    .then(readManifest)
    .catch(() => undefined);
}

/** What no output may overwrite: a saved fit and the data that it came from. */
export function filesBehind(path: string, fit: SavedFit): string[] {
  return [path, ...fit.provenance.sources.map((source) => source.path)];
}

function withSourcePaths({ posterior, provenance }: SavedFit, change: (path: string) => string): SavedFit {
  const sources = provenance.sources.map((source) => ({ ...source, path: change(source.path) }));
  return { posterior, provenance: { ...provenance, sources } };
}
