import { sum } from "../../stats/moments.js";
import { quote } from "../../wording.js";
import { levelCodes, type Variable } from "./variable.js";

/** Pairs of parents cost the cube of the number of discrete columns. */
const MOST_COLUMNS_FOR_PAIRS = 120;
/** That any column of the file is called determined by chance. */
const FALSE_ALARM = 1e-4;

interface Discrete {
  variable: Variable;
  codes: Int32Array;
  /** Of each level's share of the rows. */
  logShares: number[];
}

function discrete(variable: Variable): Discrete {
  const { codes, counts } = levelCodes(variable.values);
  const observed = sum(counts);
  return { variable, codes, logShares: counts.map((count) => Math.log(count / observed)) };
}

/** Zero unless the parents fix the child; then the log probability that an unrelated column would agree as well. */
function logChanceOfFunction(child: Discrete, first: Discrete, second: Discrete, cells: Map<number, number>): number {
  cells.clear();
  let logChance = 0;
  let varies = false;
  let firstLevel = -1;
  for (let row = 0; row < child.codes.length; row++) {
    const level = child.codes[row];
    if ((level | first.codes[row] | second.codes[row]) < 0) continue;
    const cell = first.codes[row] * second.logShares.length + second.codes[row];
    const expected = cells.get(cell);
    if (expected === undefined) cells.set(cell, level);
    else if (expected === level) logChance += child.logShares[level];
    else return 0;
    if (firstLevel < 0) firstLevel = level;
    varies ||= level !== firstLevel;
  }
  return varies ? logChance : 0;
}

/** Likewise for a child that only says in which interval a continuous parent lies, as "obese" does of a body mass index. */
function logChanceOfIntervals(child: Discrete, parent: Float64Array): number {
  const lows = child.logShares.map(() => Number.POSITIVE_INFINITY);
  const highs = child.logShares.map(() => Number.NEGATIVE_INFINITY);
  let logChance = 0;
  for (let row = 0; row < parent.length; row++) {
    const level = child.codes[row];
    if (level < 0 || Number.isNaN(parent[row])) continue;
    if (lows[level] <= highs[level]) logChance += child.logShares[level];
    if (parent[row] >= lows[level] && parent[row] <= highs[level]) continue;
    lows[level] = Math.min(lows[level], parent[row]);
    highs[level] = Math.max(highs[level], parent[row]);
    if (lows.some((low, other) => other !== level && low <= highs[level] && highs[other] >= lows[level])) return 0;
  }
  return lows.filter(Number.isFinite).length > 1 ? logChance : 0;
}

/**
 * The discrete columns that other columns fix, each with the reason. Of two that fix each other, the unordered
 * or else the later one goes. Agreement that few rows could give by chance does not count.
 */
export function determinedColumns(variables: Variable[]): Map<Variable, string> {
  const continuous = variables.filter(({ type }) => type === "continuous");
  let remaining = variables.filter(({ type }) => type !== "continuous").map(discrete);
  const triesPairs = remaining.length <= MOST_COLUMNS_FOR_PAIRS;
  const bar = Math.log(FALSE_ALARM / (variables.length * remaining.length ** (triesPairs ? 2 : 1)));
  const cells = new Map<number, number>();
  const oneParent = (child: Discrete, others: Discrete[]): Variable[] | undefined => {
    const parent =
      others.find((other) => logChanceOfFunction(child, other, other, cells) < bar)?.variable ??
      continuous.find((other) => logChanceOfIntervals(child, other.values) < bar);
    return parent && [parent];
  };
  const twoParents = (child: Discrete, others: Discrete[]): Variable[] | undefined => {
    for (const [at, first] of others.entries()) {
      const second = others.slice(at + 1).find((other) => logChanceOfFunction(child, first, other, cells) < bar);
      if (second) return [first.variable, second.variable];
    }
  };
  const determined = new Map<Variable, string>();
  const isUnordered = ({ variable }: Discrete): number => Number(variable.type === "categorical");
  for (const findParents of triesPairs ? [oneParent, twoParents] : [oneParent]) {
    for (const child of remaining.toReversed().sort((a, b) => isUnordered(b) - isUnordered(a))) {
      const others = remaining.filter((other) => other !== child);
      const parents = findParents(child, others);
      if (!parents) continue;
      determined.set(child.variable, `fixed by ${parents.map(({ name }) => quote(name)).join(" and ")}`);
      remaining = others;
    }
  }
  return determined;
}
