import { packedIndex, packedSize } from "../../linalg/packed.js";

/** Rows at a time, so that the columns' pieces stay in cache. */
const BLOCK = 512;

/** X'X, packed, for X stored column by column. Tiles of 4 × 2 sums stay in registers. */
export function crossProducts(x: Float64Array, rows: number, columns: number): Float64Array {
  const products = new Float64Array(packedSize(columns));
  const tile = new Float64Array(8);
  const last = columns - 1;
  for (let from = 0; from < rows; from += BLOCK) {
    const count = Math.min(BLOCK, rows - from);
    for (let i = 0; i < columns; i += 4) {
      for (let j = 0; j < Math.min(i + 4, columns); j += 2) {
        const [a, b, c, d] = [i, Math.min(i + 1, last), Math.min(i + 2, last), Math.min(i + 3, last)];
        const f = Math.min(j + 1, last);
        sumTile(
          x,
          count,
          a * rows + from,
          b * rows + from,
          c * rows + from,
          d * rows + from,
          j * rows + from,
          f * rows + from,
          tile,
        );
        for (let at = 0; at < 8; at++) {
          const row = i + (at >> 1);
          const column = j + (at & 1);
          if (row <= last && column <= row) products[packedIndex(row, column)] += tile[at];
        }
      }
    }
  }
  return products;
}

function sumTile(
  x: Float64Array,
  count: number,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  tile: Float64Array,
): void {
  let ae = 0;
  let af = 0;
  let be = 0;
  let bf = 0;
  let ce = 0;
  let cf = 0;
  let de = 0;
  let df = 0;
  for (let row = 0; row < count; row++) {
    const xa = x[a + row];
    const xb = x[b + row];
    const xc = x[c + row];
    const xd = x[d + row];
    const xe = x[e + row];
    const xf = x[f + row];
    ae += xa * xe;
    af += xa * xf;
    be += xb * xe;
    bf += xb * xf;
    ce += xc * xe;
    cf += xc * xf;
    de += xd * xe;
    df += xd * xf;
  }
  tile[0] = ae;
  tile[1] = af;
  tile[2] = be;
  tile[3] = bf;
  tile[4] = ce;
  tile[5] = cf;
  tile[6] = de;
  tile[7] = df;
}
