import { InputError } from "../../errors.js";

/** Runs a library's reader, whose own failures mean that the file is at fault. */
export async function blamingFile<T>(name: string, format: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const message = `${name} cannot be read as ${format}: it is damaged, cut short or encrypted. Copy it again, or save it as CSV.`;
    throw new InputError(message, { cause });
  }
}
