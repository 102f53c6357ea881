/** sum + a·b, in both lanes. Node 20 has no fused multiply-add. */
export function madd(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function dot(x: usize, y: usize, length: i32): f64 {
  let s0 = f64x2.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  const end = x + ((<usize>length) << 3);
  for (; x + 64 <= end; x += 64, y += 64) {
    s0 = madd(s0, v128.load(x), v128.load(y));
    s1 = madd(s1, v128.load(x, 16), v128.load(y, 16));
    s2 = madd(s2, v128.load(x, 32), v128.load(y, 32));
    s3 = madd(s3, v128.load(x, 48), v128.load(y, 48));
  }
  s0 = f64x2.add(f64x2.add(s0, s1), f64x2.add(s2, s3));
  for (; x + 16 <= end; x += 16, y += 16) s0 = madd(s0, v128.load(x), v128.load(y));
  const sum = f64x2.extract_lane(s0, 0) + f64x2.extract_lane(s0, 1);
  return x < end ? sum + load<f64>(x) * load<f64>(y) : sum;
}

/** y += weight·x */
export function axpy(weight: f64, x: usize, y: usize, length: i32): void {
  const w = f64x2.splat(weight);
  const end = x + ((<usize>length) << 3);
  for (; x + 32 <= end; x += 32, y += 32) {
    v128.store(y, madd(v128.load(y), w, v128.load(x)));
    v128.store(y, madd(v128.load(y, 16), w, v128.load(x, 16)), 16);
  }
  for (; x < end; x += 8, y += 8) store<f64>(y, load<f64>(y) + weight * load<f64>(x));
}

/** For whole panels. A typed array's own `fill` leaves compiled code, which costs more than filling a short column. */
export function fill(value: f64, y: usize, length: i32): void {
  for (const end = y + ((<usize>length) << 3); y < end; y += 16) v128.store(y, f64x2.splat(value));
}
