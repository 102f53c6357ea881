import { allocateAs, type Placed } from "../../kernels/arena.js";
import { packedSize } from "../../linalg/packed.js";
import type { State } from "../../sweep/state.js";
import { concentration, differingTotal, type JointPrior } from "./prior.js";

/** Configurations one after another, each a label for every group. */
export type Labels = Placed<Uint8Array>;

export const ABSENT = 0;
export const SHARED = 1;
/** Shared too, with the variance of differing values: else an edge too strong for its fellows would pass for a difference. */
export const STRONG = 2;
/** Configurations from here on differ between some groups. */
export const DIFFERING = 3;

/**
 * Each pair's configuration: a partition of the groups into blocks that share a value. There are Bell(K + 1), so beyond
 * three groups only the occupied ones are held, each in a slot. A slot gives every group a label: 0 for the zero block, and the others
 * numbered from 1 in the order of their first groups.
 */
export class Configurations {
  /** By packed pair. */
  readonly slots: Uint32Array;
  readonly patterns: Uint32Array;
  /** By slot. Absent pairs are not counted. */
  readonly counts: Int32Array;
  readonly labels: Labels;
  readonly concentration: number;
  /** The Dirichlet weight of a configuration that differs, over its Π(block size − 1)!. */
  readonly unitWeight: number;
  /** Whether every configuration has a slot. */
  readonly listed: boolean;
  /** By slot: the Dirichlet weights that no candidate stands for. */
  readonly listedWeights: Float64Array;
  /** The number of slots ever used, and of pairs that are not absent. */
  private readonly totals: Int32Array;
  private readonly blockSizes: Int32Array;

  constructor(
    readonly groups: number,
    p: number,
    prior: JointPrior,
    state: State,
  ) {
    this.listed = groups <= 3;
    const capacity = DIFFERING + (this.listed ? (groups + 1) ** groups : packedSize(p));
    this.slots = state.keep("slots", new Uint32Array(packedSize(p)));
    this.patterns = state.keep("patterns", new Uint32Array(packedSize(p)));
    this.counts = state.keep("slotCounts", new Int32Array(capacity));
    this.labels = state.keep(
      "slotLabels",
      allocateAs(Uint8Array, capacity * groups).fill(1, groups, DIFFERING * groups),
    );
    this.totals = state.keep("slotTotals", Int32Array.of(DIFFERING, 0));
    this.concentration = concentration(prior, groups);
    this.unitWeight = groups > 1 ? this.concentration / differingTotal(groups) : 0;
    this.blockSizes = new Int32Array(groups + 1);
    this.listedWeights = new Float64Array(capacity);
    if (this.listed) this.extend([]);
  }

  /** Lists every configuration that differs and begins with these labels. */
  private extend(start: number[]): void {
    if (start.length < this.groups) {
      for (let label = 0; label <= Math.max(0, ...start) + 1; label++) this.extend([...start, label]);
    } else if (new Set(start).size > 1) {
      const slot = this.totals[0]++;
      this.labels.set(start, slot * this.groups);
      this.listedWeights[slot] = this.weight(slot);
    }
  }

  get used(): number {
    return this.totals[0];
  }

  get presentPairs(): number {
    return this.totals[1];
  }

  /** The Dirichlet weight of a slot that differs. */
  weight(slot: number): number {
    const sizes = this.blockSizes.fill(0);
    let weight = this.unitWeight;
    for (let k = 0; k < this.groups; k++) weight *= sizes[this.labels[slot * this.groups + k]]++ || 1;
    return weight;
  }

  /** Takes the pair out of the counts; `place` must follow. */
  lift(pair: number): void {
    if (this.slots[pair] === ABSENT) return;
    this.counts[this.slots[pair]]--;
    this.totals[1]--;
  }

  place(pair: number, slot: number): void {
    this.slots[pair] = slot;
    this.patterns[pair] = this.pattern(slot);
    if (slot === ABSENT) return;
    this.counts[slot]++;
    this.totals[1]++;
  }

  /** Bit k is set unless group k is in the zero block. */
  pattern(slot: number): number {
    let pattern = 0;
    for (let k = 0; k < this.groups; k++) if (this.labels[slot * this.groups + k] !== 0) pattern |= 1 << k;
    return pattern;
  }

  /** The slot of a configuration that differs, given with any numbering of its nonzero blocks. It may reuse an empty one. */
  slotOf(given: Uint8Array): number {
    const { groups, labels, counts } = this;
    const renamed = this.blockSizes.fill(0);
    for (let k = 0, blocks = 0; k < groups; k++) if (given[k] !== 0) renamed[given[k]] ||= ++blocks;
    let free = this.used;
    for (let slot = this.used - 1; slot >= DIFFERING; slot--) {
      let k = 0;
      while (k < groups && labels[slot * groups + k] === renamed[given[k]]) k++;
      if (k === groups) return slot;
      if (counts[slot] === 0) free = slot;
    }
    if (free === this.used) this.totals[0]++;
    for (let k = 0; k < groups; k++) labels[free * groups + k] = renamed[given[k]];
    return free;
  }
}
