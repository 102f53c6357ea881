/** Quantiles interpolate between order statistics, as R's and NumPy's do by default. */

export function sortedQuantile(sorted: ArrayLike<number>, probability: number): number {
  const position = (sorted.length - 1) * probability;
  const below = Math.floor(position);
  return interpolate(sorted[below], sorted[Math.ceil(position)], position - below);
}

export function median(values: ArrayLike<number>): number {
  return selectQuantile(Float64Array.from(values), 0.5);
}

/** A quantile in linear time. Reorders `values`. */
export function selectQuantile(values: Float64Array, probability: number): number {
  const position = (values.length - 1) * probability;
  const below = Math.floor(position);
  select(values, below);
  let next = values[Math.ceil(position)];
  for (let i = below + 2; i < values.length; i++) if (values[i] < next) next = values[i];
  return interpolate(values[below], next, position - below);
}

function interpolate(low: number, high: number, share: number): number {
  return share === 0 || low === high ? low : (1 - share) * low + share * high;
}

/** Hoare's selection: puts the value of the given rank in its sorted place, with none smaller after it. */
function select(values: Float64Array, rank: number): void {
  let left = 0;
  let right = values.length - 1;
  while (left < right) {
    const pivot = values[rank];
    let i = left;
    let j = right;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const swapped = values[i];
      values[i++] = values[j];
      values[j--] = swapped;
    }
    if (j < rank) left = i;
    if (rank < i) right = j;
  }
}
