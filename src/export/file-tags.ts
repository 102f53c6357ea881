/**
 * A piece of a file name for each of some names: its letters and digits, behind its number where those alone would
 * not tell the names apart on every file system.
 */
export function fileTags(names: string[]): string[] {
  const stems = names.map((name) => [...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("_")].slice(0, 24).join(""));
  const distinct = new Set(stems.map((stem) => stem.normalize().toLowerCase()));
  if (distinct.size === stems.length && !distinct.has("")) return stems;
  return stems.map((stem, position) => `${position + 1}_${stem}`);
}
