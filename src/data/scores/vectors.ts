export function dot(x: Float64Array, y: Float64Array, length = x.length): number {
  let total = 0;
  for (let at = 0; at < length; at++) total += x[at] * y[at];
  return total;
}

export function scale(x: Float64Array, factor: number): void {
  for (let at = 0; at < x.length; at++) x[at] *= factor;
}

/** x += factor · y */
export function addMultiple(x: Float64Array, factor: number, y: Float64Array): void {
  for (let at = 0; at < x.length; at++) x[at] += factor * y[at];
}

/** Removes from x its part along each of the orthonormal `basis` vectors. */
export function projectOut(x: Float64Array, basis: Float64Array[]): void {
  for (const vector of basis) addMultiple(x, -dot(x, vector), vector);
}

/** Mean zero and mean square one over the observed cells, and zero in the gaps. A constant becomes all zeros. */
export function standardised(values: Float64Array): Float64Array {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let row = 0; row < values.length; row++) {
    if (values[row] < low) low = values[row];
    if (values[row] > high) high = values[row];
  }
  const scores = new Float64Array(values.length);
  // Halves and a unit range first, so that neither 1e300 nor 1e-300 overflows when squared.
  const halfRange = high / 2 - low / 2;
  if (!(halfRange > 0)) return scores;
  let total = 0;
  let observed = 0;
  for (let row = 0; row < values.length; row++) {
    scores[row] = (values[row] / 2 - low / 2) / halfRange;
    if (Number.isNaN(scores[row])) continue;
    total += scores[row];
    observed++;
  }
  for (let row = 0; row < values.length; row++)
    scores[row] = Number.isNaN(scores[row]) ? 0 : scores[row] - total / observed;
  scale(scores, Math.sqrt(observed / dot(scores, scores)));
  return scores;
}
