/** Gathers a study's finished cells, from one folder or from several machines' folders. */
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../errors.js";
import { type Cell, cellsOf } from "./cells.js";
import type { Design } from "./design.js";
import { finishedIn, loadCell, openFolder, type SavedCell, saveCell } from "./folder.js";
import { shardOf } from "./shards.js";

interface Collected {
  /** In the order of the design. */
  cells: SavedCell[];
  /** One for each shard that was found twice. */
  notes: string[];
}

/** Cells found only in `others` are copied into `folder`. Refuses a study that is not whole. */
export async function collectCells(design: Design, folder: string, others: string[]): Promise<Collected> {
  await openFolder(folder);
  const names = [folder, ...others.filter((other) => resolve(other) !== resolve(folder))];
  const sources = await Promise.all(names.map(async (name) => ({ name, holds: await finishedIn(name) })));
  const cells: SavedCell[] = [];
  const missing = new Map<number, Cell>();
  const notes = new Set<string>();

  for (const [position, cell] of cellsOf(design).entries()) {
    const holders = sources.filter(({ holds }) => holds(cell)).map(({ name }) => name);
    if (holders.length === 0) {
      missing.set(position, cell);
      continue;
    }
    const copies = await Promise.all(holders.map((holder) => loadCell(holder, cell)));
    const places = holders.join(" and ");
    if (!copies.every((copy) => haveSameNumbers(copy, copies[0]))) {
      throw new InputError(
        `The cell ${cell.id} has different results in ${places}. Delete the copy that does not belong to this study.`,
      );
    }
    // A copy that an earlier merge put in `folder` is the same run, down to its times.
    const othersHolding = holders.filter((holder) => holder !== folder);
    if (othersHolding.length > 1 || copies.some((copy) => !isDeepStrictEqual(copy, copies[0]))) {
      const shard = copies.find((copy) => copy.shard)?.shard;
      const what = shard ? `Shard ${shard.index}/${shard.count} is a duplicate: its` : "Some";
      notes.add(`${what} cells are in ${places}. They agree, and count once.`);
    }
    if (holders[0] !== folder) await saveCell(folder, copies[0]);
    cells.push(copies[0]);
  }
  if (missing.size > 0) throw new InputError(describeMissing(missing, cells));
  return { cells, notes: [...notes] };
}

function haveSameNumbers(first: SavedCell, second: SavedCell): boolean {
  return isDeepStrictEqual({ ...first.result, seconds: null }, { ...second.result, seconds: null });
}

function describeMissing(missing: Map<number, Cell>, found: SavedCell[]): string {
  const [example] = missing.values();
  const opening = `Missing: ${missing.size} of the study's ${missing.size + found.length} cells`;
  const count = found.find((saved) => saved.shard)?.shard?.count;
  if (count === undefined) return `${opening}, such as ${example.id}. Run the study to finish them.`;
  const indices = new Set([...missing.keys()].map((position) => shardOf(position, count)));
  const shards = [...indices].sort((a, b) => a - b).map((index) => `${index}/${count}`);
  return `${opening}, from shard ${shards.join(", ")}. Run those again with --shard, or the rest here without --merge.`;
}
