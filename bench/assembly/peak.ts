/**
 * 48 floating-point operations a turn, all in registers. Twelve independent chains hide the latency of a multiply
 * and an add, and with the two constants they fit the sixteen SIMD registers of x86-64.
 */
export function multiplyAndAdd(turns: i32, factor: f64, term: f64): f64 {
  const m = f64x2.splat(factor);
  const t = f64x2.splat(term);
  let a = f64x2.splat(1);
  let b = f64x2.splat(2);
  let c = f64x2.splat(3);
  let d = f64x2.splat(4);
  let e = f64x2.splat(5);
  let f = f64x2.splat(6);
  let g = f64x2.splat(7);
  let h = f64x2.splat(8);
  let i = f64x2.splat(9);
  let j = f64x2.splat(10);
  let k = f64x2.splat(11);
  let l = f64x2.splat(12);
  for (let turn = 0; turn < turns; turn++) {
    a = f64x2.add(f64x2.mul(a, m), t);
    b = f64x2.add(f64x2.mul(b, m), t);
    c = f64x2.add(f64x2.mul(c, m), t);
    d = f64x2.add(f64x2.mul(d, m), t);
    e = f64x2.add(f64x2.mul(e, m), t);
    f = f64x2.add(f64x2.mul(f, m), t);
    g = f64x2.add(f64x2.mul(g, m), t);
    h = f64x2.add(f64x2.mul(h, m), t);
    i = f64x2.add(f64x2.mul(i, m), t);
    j = f64x2.add(f64x2.mul(j, m), t);
    k = f64x2.add(f64x2.mul(k, m), t);
    l = f64x2.add(f64x2.mul(l, m), t);
  }
  // Every chain reaches the answer, so that the compiler can drop none.
  return f64x2.extract_lane(f64x2.add(f64x2.add(sum(a, b, c, d), sum(e, f, g, h)), sum(i, j, k, l)), 0);
}

function sum(a: v128, b: v128, c: v128, d: v128): v128 {
  return f64x2.add(f64x2.add(a, b), f64x2.add(c, d));
}
