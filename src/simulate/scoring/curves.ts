export interface CurvePoint {
  falsePositiveRate: number;
  /** Also the recall. */
  truePositiveRate: number;
  precision: number;
}

/** The ROC and precision–recall curves of a ranking, from its strictest cut to its loosest. */
export interface Curves {
  points: CurvePoint[];
  rocArea: number;
  /** The mean, over the true items, of the precision at which each is first found. */
  averagePrecision: number;
}

/** Items with equal evidence enter together. Null when all items are true, or none. */
export function rankingCurves(evidence: number[], actual: boolean[]): Curves | null {
  const positives = actual.filter(Boolean).length;
  const negatives = actual.length - positives;
  if (positives === 0 || negatives === 0) return null;

  const order = evidence.map((_, index) => index).sort((a, b) => evidence[b] - evidence[a]);
  const points: CurvePoint[] = [{ falsePositiveRate: 0, truePositiveRate: 0, precision: 1 }];
  let hits = 0;
  let rocArea = 0;
  let averagePrecision = 0;
  for (const [rank, item] of order.entries()) {
    if (actual[item]) hits++;
    const found = rank + 1;
    if (found < order.length && evidence[order[found]] === evidence[item]) continue;
    const last = points[points.length - 1];
    const next = {
      falsePositiveRate: (found - hits) / negatives,
      truePositiveRate: hits / positives,
      precision: hits / found,
    };
    rocArea +=
      ((next.falsePositiveRate - last.falsePositiveRate) * (next.truePositiveRate + last.truePositiveRate)) / 2;
    averagePrecision += (next.truePositiveRate - last.truePositiveRate) * next.precision;
    // Within a run of false items only the ends are corners, and a large network has millions in between.
    const isInsideRun = [last, points.at(-2)].every((point) => point?.truePositiveRate === next.truePositiveRate);
    if (isInsideRun) points.pop();
    points.push(next);
  }
  return { points, rocArea, averagePrecision };
}
