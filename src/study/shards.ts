import { InputError } from "../errors.js";

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`"${text}" is not a shard. Write I/N with I from 1 to N, such as 3/20.`);
}

/** Cells are dealt out in turn. Neighbours are replicates of equal cost, so the shards take about equally long. */
export function shardOf(position: number, count: number): number {
  return (position % count) + 1;
}
