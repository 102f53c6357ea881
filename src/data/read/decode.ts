import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { InputError } from "../../errors.js";
import { quote } from "../../wording.js";
import type { ReadSettings } from "../options.js";

const PIECE = 1 << 20;

/** The text a megabyte at a time, since a large file does not fit in one string. */
export function* textPieces(
  content: Uint8Array | string,
  { name, encoding = "utf-8" }: ReadSettings,
): Generator<string> {
  if (typeof content === "string") {
    for (let at = content.startsWith("\uFEFF") ? 1 : 0; at < content.length; at += PIECE)
      yield content.slice(at, at + PIECE);
    return;
  }
  if ((normalizeEncoding(encoding) ?? "replacement") === "replacement") {
    throw new InputError(`--encoding: ${quote(encoding)} is not known. Try windows-1252, shift_jis, gbk or utf-16le.`);
  }
  const decoder = new TextDecoder(getBOMEncoding(content) ?? encoding, { fatal: true });
  for (let at = 0; at < content.length; at += PIECE) {
    try {
      yield decoder.decode(content.subarray(at, at + PIECE), { stream: at + PIECE < content.length });
    } catch {
      throw new InputError(
        `${name} is not ${decoder.encoding} text. Name its encoding: for Excel on Windows, --encoding windows-1252.`,
      );
    }
  }
}
