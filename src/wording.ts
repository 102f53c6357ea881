// Names, lists and amounts, worded alike in messages, the terminal, the report and the app.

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

/** "1,200", in every locale. */
export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(6))}%`;
}

/** "40 s", "10 min", "2.5 h". */
export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return `${(seconds / 3600).toFixed(1)} h`;
}

export function pairName(pair: readonly string[]): string {
  return pair.join(" – ");
}
