import { jsonPieces } from "../export/json.js";
import { fileError } from "../node/files.js";

const CHUNK_CHARACTERS = 1 << 16;

// A reader that has gone, as after `| head`, is no error. Any other failure reaches `print` through its callback.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/** Users' text as one harmless line: control characters and direction overrides are shown as escapes. */
export function plain(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A message for standard error. It may quote users' text. */
export function note(text: string): void {
  process.stderr.write(`${text.split("\n").map(plain).join("\n")}\n`);
}

export function showNotes(notes: string[]): void {
  for (const text of notes) note(`note: ${plain(text)}`);
}

/** Writes results to standard output, as they are, at the pace of its reader. */
export async function print(text: string | Iterable<string>): Promise<void> {
  let pending = "";
  for (const piece of typeof text === "string" ? [text] : text) {
    pending += piece;
    if (pending.length < CHUNK_CHARACTERS) continue;
    if (!(await write(pending))) return;
    pending = "";
  }
  await write(pending);
}

export async function printJson(value: unknown): Promise<void> {
  await print(jsonPieces(value));
  await print("\n");
}

/** False when the reader has closed the pipe. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve(true);
      else if (error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") resolve(false);
      else reject(fileError("write", "standard output", error));
    });
  });
}
