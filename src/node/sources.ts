import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { InputError } from "../errors.js";
import type { SourceFile } from "../store/saved-fit.js";
import { readBytes, statIfAny } from "./files.js";

/** Nothing for standard input or a pipe, which cannot be read again. */
export async function describeSource(path: string, bytes: Uint8Array): Promise<SourceFile[]> {
  const isFile = path !== "-" && (await statIfAny(path))?.isFile();
  return isFile ? [{ path: resolve(path), sha256: sha256(bytes) }] : [];
}

/**
 * A fit holds its own data, so a source that has gone is no obstacle. One that has changed is: the resumed result
 * would pass for a fit of the file as it is now.
 */
export async function refuseChangedSources(sources: SourceFile[]): Promise<void> {
  for (const source of sources) {
    if ((await statIfAny(source.path))?.isFile() && sha256(await readBytes(source.path)) !== source.sha256) {
      throw new InputError(
        `${source.path} has changed since this fit was started. Fit the new data afresh, or add --keep-saved-data ` +
          "to go on with the data inside the fit.",
      );
    }
  }
}

function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}
