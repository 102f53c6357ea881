/** Text without the differences that nobody can see: composed accents, single spaces, no control characters. */
export function tidy(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Equal for two spellings of one word: letter case, full-width letters and a final full stop do not count. */
export function fold(text: string): string {
  return tidy(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\p{L})\.$/u, "");
}

const GAP = /^(|na|n\/a|nan|-nan|null|\?|\.|#n\/a|#null!|<na>|\\n)$/i;
const GAP_AMONG_NUMBERS = /^([-–—]+|none|missing|unknown|n\.a\.?)$/i;

export function isGap(text: string): boolean {
  return GAP.test(text);
}

/** "None" and "-" can be levels of a text column, so they are gaps only among numbers. */
export function isGapAmongNumbers(text: string): boolean {
  return GAP.test(text) || GAP_AMONG_NUMBERS.test(text);
}

let collator: Intl.Collator | undefined;

/** g2 before g10, -1 before 0.5, and the same order in every locale. */
export function naturalOrder(a: string, b: string): number {
  const difference = Number(a) - Number(b);
  if (difference) return difference;
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}
