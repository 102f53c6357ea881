import { FONT_SIZE } from "../theme.js";

const graphemes = new Intl.Segmenter();

/** Widths in ems. Figures are laid out without a browser, so these are slightly generous estimates. */
function characterWidth(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  if (/[iljtfrI.,:;'|!()[\]/ -]/.test(character)) return 0.33;
  if (/[mwMW@%]/.test(character)) return 0.9;
  if (/\p{Lu}/u.test(character)) return 0.68;
  return (character.codePointAt(0) ?? 0) > 0x10ff ? 1 : 0.58;
}

export function textWidth(text: string, size = FONT_SIZE): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width * size;
}

export function widestText(texts: readonly string[], size = FONT_SIZE): number {
  return texts.reduce((widest, text) => Math.max(widest, textWidth(text, size)), 0);
}

/** A name on one line, cut in the middle if long: long names tend to differ at their ends. */
export function shorten(name: string, length = 30): string {
  const line = name.replace(/\s+/g, " ");
  if (line.length <= length) return line;
  const letters = Array.from(graphemes.segment(line), ({ segment }) => segment);
  if (letters.length <= length) return line;
  const tail = Math.floor(length / 3);
  return `${letters.slice(0, length - tail - 1).join("")}…${letters.slice(-tail).join("")}`;
}

export function labelWidth(name: string): number {
  return Math.ceil(textWidth(shorten(name)));
}

export function wrap(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(joined, size) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
