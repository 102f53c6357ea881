/** Tidy tables: one record for every pair shown, made as they are asked for. A pair that is not estimable has nulls. */
import { allPairs, packedSize } from "../linalg/packed.js";
import { differenceKind, readContrast } from "./contrast.js";
import { pairEvidence } from "./evidence.js";
import { type PairValues, pairEstimates } from "./intervals.js";
import { readNetwork } from "./network.js";
import { pooledMean } from "./pooled.js";
import type { DifferenceKind, Evidence } from "./summary.js";
import { type Fitted, pairNames, pairsAmong, type View, viewOf } from "./view.js";

interface PairRow {
  variable1: string;
  variable2: string;
  estimate: number | null;
  sd: number | null;
  lower: number | null;
  upper: number | null;
}

export interface EdgeRow extends PairRow {
  group: string;
  selected: boolean;
  precision: number | null;
  /** Of inclusion, over all chains and in each. Linked and joint models. */
  probability?: number | null;
  [chain: `probabilityChain${number}`]: number | null;
}

export interface DifferenceRow extends PairRow {
  from: string;
  to: string;
  fromEstimate: number | null;
  toEstimate: number | null;
  listed: boolean;
  /** How the pair differs, if it does; null when it differs in no draw. */
  kind: DifferenceKind | null;
  /** Joint model. */
  probability?: number | null;
  evidence?: Evidence | null;
  /** Other models. */
  qValue?: number | null;
  /** Linked and joint models: that the edge is in this one of the two graphs and not in the other. */
  onlyFrom?: number | null;
  onlyTo?: number | null;
}

/** Every pair's partial correlation in every group. */
export function* edgeTable(result: Fitted): Generator<EdgeRow> {
  const view = viewOf(result);
  const { dataset } = view.problem;
  for (const group of view.groups) {
    const network = readNetwork(view, group);
    const precision = pooledMean(view, "precision", group);
    const offset = group * packedSize(dataset.variables.length);
    for (const [pair, values] of pairRows(view, network)) {
      const known = (value: number) => (values.estimate === null ? null : value);
      const row: EdgeRow = {
        group: dataset.groups[group].name,
        ...values,
        precision: known(precision[pair]),
        selected: network.selected[pair] === 1,
      };
      if (network.inclusion) {
        row.probability = known(network.inclusion[pair]);
        for (const { index, tally } of view.chains) {
          row[`probabilityChain${index + 1}`] = known(tally.inclusion[offset + pair] / tally.count);
        }
      }
      yield row;
    }
  }
}

/** Every pair's difference, `to` minus `from`, for every two groups. */
export function* differenceTable(result: Fitted): Generator<DifferenceRow> {
  const view = viewOf(result);
  const networks = view.groups.map((group) => readNetwork(view, group));
  for (const [first, second] of allPairs(networks.length)) {
    const contrast = readContrast(view, networks[first], networks[second]);
    const { probability, qValue, onlyFrom, onlyTo, nonzero } = contrast;
    const [from, to] = contrast.groups.map((group) => view.problem.dataset.groups[group].name);
    const evidence = pairEvidence(view, contrast);
    const listed = new Set(contrast.listed);
    for (const [pair, values] of pairRows(view, contrast)) {
      const known = <Value>(value: Value) => (values.estimate === null ? null : value);
      const row: DifferenceRow = {
        from,
        to,
        ...values,
        fromEstimate: known(contrast.from.mean[pair]),
        toEstimate: known(contrast.to.mean[pair]),
        kind: known(nonzero?.[pair] === 0 ? null : differenceKind(contrast, pair)),
        listed: listed.has(pair),
      };
      if (probability) row.probability = known(probability[pair]);
      if (evidence) row.evidence = known(evidence.grade(pair));
      if (qValue) row.qValue = known(qValue[pair]);
      if (onlyFrom) row.onlyFrom = known(onlyFrom[pair]);
      if (onlyTo) row.onlyTo = known(onlyTo[pair]);
      yield row;
    }
  }
}

function* pairRows(view: View, values: PairValues & { pairs: Uint32Array }): Generator<[number, PairRow]> {
  const estimates = pairEstimates(view, values, values.pairs);
  let next = estimates.next();
  for (const pair of pairsAmong(view.variables)) {
    const [variable1, variable2] = pairNames(view.problem.dataset, pair);
    if (next.done || next.value[0] !== pair) {
      yield [pair, { variable1, variable2, estimate: null, sd: null, lower: null, upper: null }];
      continue;
    }
    const { estimate, interval } = next.value[1];
    yield [pair, { variable1, variable2, estimate, sd: values.sd[pair], lower: interval[0], upper: interval[1] }];
    next = estimates.next();
  }
}
