// Writing files: whole or not at all, and never over a user's own.
import { randomBytes } from "node:crypto";
import { constants } from "node:fs";
import { access, mkdir, open, readdir, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "../errors.js";
import { fileError, openBlob, statIfAny } from "./files.js";

const PARTIAL = ".partial";

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Call before the work that makes an output: refuses a path that cannot be written or is one of `inputs`. */
export async function checkOutput(path: string, inputs: string[] = []): Promise<void> {
  const existing = await statIfAny(path);
  if (existing?.isDirectory() || /(^|[/\\])$/.test(path)) {
    throw new InputError(`Cannot write "${path}": it names a folder. Give a file name.`);
  }
  for (const input of inputs) {
    const other = await statIfAny(input);
    if (existing && other && other.dev === existing.dev && other.ino === existing.ino) {
      throw new InputError(`Writing ${path} would overwrite the input ${input}. Choose another name.`);
    }
  }
  try {
    if (existing) await access(path, constants.W_OK);
    if (existing && !existing.isFile()) return;
    const probe = temporaryBeside(existing ? await realpath(path) : path);
    await writeFile(probe, "?").finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/**
 * As `checkOutput`, and an existing file must be of the output's own kind. A slip such as `--out healthy.csv ill.csv`
 * makes an output of a data file that is no input.
 */
export async function checkReplaceable(
  path: string,
  inputs: string[],
  kind: string,
  isOfKind: (file: Blob) => Promise<boolean>,
): Promise<void> {
  await checkOutput(path, inputs);
  const existing = await statIfAny(path);
  if (existing?.isFile() && existing.size > 0 && !(await isOfKind(await openBlob(path)))) {
    throw new InputError(`${path} exists and is not ${kind}, so it is not overwritten. Choose another name.`);
  }
}

/** For `checkReplaceable`: a kind of file that is known by its first characters. */
export function opensWith(opening: string): (file: Blob) => Promise<boolean> {
  // UTF-8 takes up to three bytes for each unit of a string.
  return async (file) => (await file.slice(0, 3 * opening.length).text()).startsWith(opening);
}

export async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error) => Promise.reject(fileError("write", path, error)));
}

/** The file holds all of its old content or all of the new, whenever the process or the machine stops. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  try {
    const existing = await statIfAny(path);
    // A rename would put a file in the place of a device or a pipe.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    await replaceFile(existing ? await realpath(path) : path, content, existing?.mode);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

async function replaceFile(path: string, content: Content, mode?: number): Promise<void> {
  const temporary = temporaryBeside(path);
  const file = await open(temporary, "wx", mode);
  try {
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

function temporaryBeside(path: string): string {
  return join(dirname(path), `.${basename(path)}.${randomBytes(4).toString("hex")}${PARTIAL}`);
}

/** Removes what a process that was killed while it wrote `path` left beside it. */
export async function removePartialWrites(path: string): Promise<void> {
  const prefix = `.${basename(path)}.`;
  for (const name of await readdir(dirname(path))) {
    if (name.startsWith(prefix) && name.slice(prefix.length).replace(/^[0-9a-f]{8}/, "") === PARTIAL) {
      await rm(join(dirname(path), name), { force: true });
    }
  }
}
