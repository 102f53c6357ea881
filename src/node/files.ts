import { constants, openAsBlob, type Stats } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../errors.js";

/** A failure of the file system is the user's to mend, so it becomes an InputError that names the file. */
export function fileError(verb: "read" | "write", path: string, error: unknown): unknown {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (errno === undefined && code !== "ERR_FS_FILE_TOO_LARGE") return error;
  if (verb === "write" && code === "ENOENT") return new InputError(`Cannot write ${path}: its folder does not exist.`);
  const cause = code === "EISDIR" ? "it is a folder" : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
  return new InputError(`Cannot ${verb} ${path}: ${cause}.`);
}

/** `-` is standard input. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await (path === "-" ? buffer(process.stdin) : readFile(path));
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(path));
}

/** A file that is read piece by piece, as it is needed. */
export async function openBlob(path: string): Promise<Blob> {
  // openAsBlob gives no cause when it fails, and cannot read a pipe; reading does both.
  const isFile =
    (await statIfAny(path))?.isFile() &&
    (await access(path, constants.R_OK).then(
      () => true,
      () => false,
    ));
  return isFile ? openAsBlob(path) : new Blob([(await readBytes(path)) as Uint8Array<ArrayBuffer>]);
}

export function statIfAny(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}
