// Blocks of groups that share one value t ~ N(0, variance), where group k's likelihood is exp(linear·t − precision·t²/2).
// A configuration gives each group the label of its block, one byte a group; block 0 has the value zero.

/** Sums precision and linear term by block, side by side in `sums`, and returns the number of nonzero blocks. */
export function pool(labels: usize, groups: i32, precision: usize, linear: usize, sums: usize): i32 {
  for (let block = 0; block <= groups; block++) v128.store(sums + 16 * block, f64x2.splat(0));
  let blocks = 0;
  for (let k = 0; k < groups; k++) {
    const block = <i32>load<u8>(labels + k);
    const own = v128.load64_lane(linear + 8 * k, v128.load64_zero(precision + 8 * k), 1);
    v128.store(sums + 16 * block, f64x2.add(v128.load(sums + 16 * block), own));
    blocks = max(blocks, block);
  }
  return blocks;
}

/** For each of `count` configurations whose place in `into` does not hold −∞: its log evidence, relative to t = 0. */
export function logEvidences(
  labels: usize,
  count: i32,
  groups: i32,
  variance: f64,
  precision: usize,
  linear: usize,
  sums: usize,
  into: usize,
): void {
  for (const end = into + 8 * count; into < end; into += 8, labels += groups) {
    if (load<f64>(into) === -Infinity) continue;
    let exponent = 0.0;
    let spread = 1.0;
    for (let block = inline.always(pool(labels, groups, precision, linear, sums)); block > 0; block--) {
      const widening = 1 + variance * load<f64>(sums + 16 * block);
      const slope = load<f64>(sums + 16 * block, 8);
      exponent += (slope * slope) / widening;
      spread *= widening;
    }
    store<f64>(into, 0.5 * (variance * exponent - Math.log(spread)));
  }
}

/** Turns log weights into weights relative to the largest, which it returns. Those too small to count become zero. */
export function exponentiate(weights: usize, count: i32): f64 {
  const end = weights + 8 * count;
  let largest = -Infinity;
  for (let at = weights; at < end; at += 8) if (load<f64>(at) > largest) largest = load<f64>(at);
  for (let at = weights; at < end; at += 8) {
    const below = load<f64>(at) - largest;
    store<f64>(at, below > -60 ? Math.exp(below) : 0);
  }
  return largest;
}
