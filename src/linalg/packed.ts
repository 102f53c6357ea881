/** Symmetric matrices are kept as their lower triangle, row by row: (0,0), (1,0), (1,1), (2,0), ... */

export function packedSize(p: number): number {
  return (p * (p + 1)) / 2;
}

export function packedIndex(i: number, j: number): number {
  return i > j ? ((i * (i + 1)) >> 1) + j : ((j * (j + 1)) >> 1) + i;
}

/** The column and row at a packed index, the smaller first. */
export function packedPair(index: number): [number, number] {
  const row = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
  return [index - packedSize(row), row];
}

/** Every two of `count` things: (0,1), (0,2), ... (1,2), ... Comparisons of groups are always in this order. */
export function allPairs(count: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let first = 0; first < count; first++) {
    for (let second = first + 1; second < count; second++) pairs.push([first, second]);
  }
  return pairs;
}
