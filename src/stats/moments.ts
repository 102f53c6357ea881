export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** Divided by n − 1; zero for a single value. */
export function sampleVariance(values: ArrayLike<number>): number {
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2;
  return squares / Math.max(1, values.length - 1);
}

/** Pearson's; null when either side is constant. */
export function correlation(x: ArrayLike<number>, y: ArrayLike<number>): number | null {
  let xMean = 0;
  let yMean = 0;
  let xx = 0;
  let yy = 0;
  let xy = 0;
  // Welford's updates leave exactly zero for a constant side.
  for (let i = 0; i < x.length; i++) {
    const xStep = x[i] - xMean;
    const yStep = y[i] - yMean;
    xMean += xStep / (i + 1);
    yMean += yStep / (i + 1);
    xx += xStep * (x[i] - xMean);
    yy += yStep * (y[i] - yMean);
    xy += xStep * (y[i] - yMean);
  }
  return xx > 0 && yy > 0 ? xy / Math.sqrt(xx * yy) : null;
}
