const LONGEST_QUOTE = 60;

/** A user's text inside a message: on one line, with no control characters, and of bounded length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** "a, b and c", or "a, b, c and 12 more". */
export function listOf(items: readonly string[], most = 8): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function quoteAll(names: readonly string[], most?: number): string {
  return listOf(names.map(quote), most);
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
