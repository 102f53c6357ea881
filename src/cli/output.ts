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

/** Piece by piece, since the matrices of 2,000 variables pass the longest string that JavaScript allows. */
export async function printJson(value: unknown): Promise<void> {
  await print(jsonPieces(value));
  await print("\n");
}

export function* jsonPieces(value: unknown): Generator<string> {
  if (Array.isArray(value) && value.some((part) => typeof part === "object" && part !== null)) {
    for (const [index, part] of value.entries()) {
      yield index === 0 ? "[" : ",";
      yield* jsonPieces(part ?? null);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    yield "{";
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    for (const [index, [key, part]] of entries.entries()) {
      yield `${index === 0 ? "" : ","}${JSON.stringify(key)}:`;
      yield* jsonPieces(part);
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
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
