import { InputError } from "../../errors.js";
import { quote } from "../wording.js";

/** Runs a library's reader, whose own failures mean that the file is at fault. */
export async function blamingFile<T>(name: string, format: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const detail = quote(cause instanceof Error ? cause.message : String(cause));
    throw new InputError(`${name} cannot be read as ${format} (${detail}). Copy it again, or save it as CSV.`, {
      cause,
    });
  }
}
