// A symmetric matrix as panels of four rows. Panel b holds columns 0 to 4b + 3 of rows 4b to 4b + 3, column by
// column, so one column of a panel is two SIMD words. Vectors are padded with zeros to whole panels.
// Rank-one terms weights[r]·v_r·v_r' wait in `terms`, one vector after another, until they are applied in pairs.
import { axpy, madd } from "./vector";

function panelAt(matrix: usize, panel: i32): usize {
  return matrix + <usize>(panel * (panel + 1)) * 64;
}

function at(vector: usize, index: i32): usize {
  return vector + ((<usize>index) << 3);
}

/** Adds two consecutive terms to one panel. */
function updatePanel(matrix: usize, panels: i32, panel: i32, x: usize, weights: usize): void {
  let y = at(x, 4 * panels);
  const wx = v128.load64_splat(weights);
  const wy = v128.load64_splat(weights, 8);
  const x0 = f64x2.mul(wx, v128.load(at(x, 4 * panel)));
  const x1 = f64x2.mul(wx, v128.load(at(x, 4 * panel), 16));
  const y0 = f64x2.mul(wy, v128.load(at(y, 4 * panel)));
  const y1 = f64x2.mul(wy, v128.load(at(y, 4 * panel), 16));
  const end = panelAt(matrix, panel + 1);
  for (let a = panelAt(matrix, panel); a < end; a += 64, x += 16, y += 16) {
    let xc = v128.load64_splat(x);
    let yc = v128.load64_splat(y);
    v128.store(a, madd(madd(v128.load(a), x0, xc), y0, yc));
    v128.store(a, madd(madd(v128.load(a, 16), x1, xc), y1, yc), 16);
    xc = v128.load64_splat(x, 8);
    yc = v128.load64_splat(y, 8);
    v128.store(a, madd(madd(v128.load(a, 32), x0, xc), y0, yc), 32);
    v128.store(a, madd(madd(v128.load(a, 48), x1, xc), y1, yc), 48);
  }
}

/** The waiting terms all go into one panel while it is in cache. `count` is even. */
function applyToPanel(matrix: usize, panels: i32, panel: i32, terms: usize, weights: usize, count: i32): void {
  for (let r = 0; r < count; r += 2) updatePanel(matrix, panels, panel, at(terms, 4 * panels * r), at(weights, r));
}

export function applyTerms(matrix: usize, panels: i32, terms: usize, weights: usize, count: i32): void {
  for (let panel = 0; panel < panels; panel++) applyToPanel(matrix, panels, panel, terms, weights, count);
}

/** Copies `vector` to `term`, and adds its part to the diagonal, which is always kept current. */
export function addTerm(term: usize, vector: usize, weight: f64, diagonal: usize, panels: i32): void {
  const w = f64x2.splat(weight);
  for (let offset: usize = 0; offset < <usize>panels * 32; offset += 16) {
    const v = v128.load(vector + offset);
    v128.store(term + offset, v);
    v128.store(diagonal + offset, madd(v128.load(diagonal + offset), f64x2.mul(w, v), v));
  }
}

/** y += factor × column i of the matrix with its waiting terms. */
export function addColumn(
  matrix: usize,
  panels: i32,
  terms: usize,
  weights: usize,
  count: i32,
  i: i32,
  factor: f64,
  y: usize,
): void {
  const own = i >> 2;
  const f = f64x2.splat(factor);
  let out = y;
  for (let a = at(panelAt(matrix, own), i & 3); out < at(y, 4 * own); a += 64, out += 16) {
    v128.store(out, madd(v128.load(out), f, v128.load64_lane(a + 32, v128.load64_zero(a), 1)));
  }
  for (let panel = own; panel < panels; panel++, out += 32) {
    const a = at(panelAt(matrix, panel), 4 * i);
    v128.store(out, madd(v128.load(out), f, v128.load(a)));
    v128.store(out, madd(v128.load(out, 16), f, v128.load(a, 16)), 16);
  }
  for (let r = 0; r < count; r++) {
    const term = at(terms, 4 * panels * r);
    axpy(factor * load<f64>(at(weights, r)) * load<f64>(at(term, i)), term, y, 4 * panels);
  }
}

/** The lower triangle of `block`, in rows of `stride`, becomes factor × the entries among the members, waiting terms included. */
export function readBlock(
  matrix: usize,
  panels: i32,
  terms: usize,
  weights: usize,
  count: i32,
  members: usize,
  size: i32,
  factor: f64,
  block: usize,
  stride: i32,
): void {
  for (let r = 0; r < size; r++, block = at(block, stride)) {
    const i = load<i32>(members + 4 * r);
    for (let c = 0; c <= r; c++) {
      const j = load<i32>(members + 4 * c);
      const row = max(i, j);
      let entry = load<f64>(at(panelAt(matrix, row >> 2), 4 * (i + j - row) + (row & 3)));
      for (let t = 0, term = terms; t < count; t++, term = at(term, 4 * panels)) {
        entry += load<f64>(at(weights, t)) * load<f64>(at(term, i)) * load<f64>(at(term, j));
      }
      store<f64>(at(block, c), factor * entry);
    }
  }
}

/** The panel's four rows of y += the panel's part left of the diagonal block, times x. */
function gather(matrix: usize, panel: i32, x: usize, y: usize): void {
  const rows = at(y, 4 * panel);
  let low = v128.load(rows);
  let high = v128.load(rows, 16);
  let nextLow = f64x2.splat(0);
  let nextHigh = nextLow;
  const end = panelAt(matrix, panel + 1) - 128;
  for (let a = panelAt(matrix, panel); a < end; a += 64, x += 16) {
    const first = v128.load64_splat(x);
    const second = v128.load64_splat(x, 8);
    low = madd(low, v128.load(a), first);
    high = madd(high, v128.load(a, 16), first);
    nextLow = madd(nextLow, v128.load(a, 32), second);
    nextHigh = madd(nextHigh, v128.load(a, 48), second);
  }
  v128.store(rows, f64x2.add(low, nextLow));
  v128.store(rows, f64x2.add(high, nextHigh), 16);
}

/** y += the whole panel's transpose times the panel's four rows of x. */
function spread(matrix: usize, panel: i32, x: usize, y: usize): void {
  const low = v128.load(at(x, 4 * panel));
  const high = v128.load(at(x, 4 * panel), 16);
  const end = panelAt(matrix, panel + 1);
  for (let a = panelAt(matrix, panel); a < end; a += 64, y += 16) {
    const first = madd(f64x2.mul(v128.load(a), low), v128.load(a, 16), high);
    const second = madd(f64x2.mul(v128.load(a, 32), low), v128.load(a, 48), high);
    const sums = f64x2.add(f64x2.shuffle(first, second, 0, 2), f64x2.shuffle(first, second, 1, 3));
    v128.store(y, f64x2.add(v128.load(y), sums));
  }
}

/** y += Mx over the leading panels, without the waiting terms. */
export function multiply(matrix: usize, panels: i32, x: usize, y: usize): void {
  for (let panel = 0; panel < panels; panel++) {
    gather(matrix, panel, x, y);
    spread(matrix, panel, x, y);
  }
}

/** Redraws the entry at this byte offset, given b − a·β for its likelihood, and returns its step. */
function drawEntry(
  slope: f64,
  a: f64,
  offset: usize,
  held: usize,
  threshold: usize,
  slab: f64,
  noise: usize,
  beta: usize,
): f64 {
  const old = load<f64>(beta + offset);
  const b = slope + a * old;
  if (b * b > load<f64>(threshold + offset)) store<f64>(held + offset, slab);
  const variance = 1 / (a + load<f64>(held + offset));
  const value = b * variance + load<f64>(noise + offset) * Math.sqrt(variance);
  store<f64>(beta + offset, value);
  return value - old;
}

/**
 * Applies the waiting terms and, in the same pass over A, redraws each β_i in turn and keeps u = Aβ.
 * The likelihood has precision a = c·A_ii and linear term b = −(s_i + c(u_i − A_ii β_i)). The prior's precision is
 * held[i], or `slab` where b² exceeds threshold[i]; held[i] is left holding the one used.
 */
export function scan(
  matrix: usize,
  panels: i32,
  terms: usize,
  weights: usize,
  count: i32,
  c: f64,
  s: usize,
  held: usize,
  threshold: usize,
  slab: f64,
  noise: usize,
  beta: usize,
  u: usize,
  steps: usize,
): void {
  for (let panel = 0; panel < panels; panel++) {
    applyToPanel(matrix, panels, panel, terms, weights, count);
    gather(matrix, panel, steps, u);
    const block = panelAt(matrix, panel + 1) - 128;
    const first = <usize>panel * 32;
    // The four linear terms stay in registers, and each step is passed on to the later ones at once.
    const scale = f64x2.splat(-c);
    let low = f64x2.sub(f64x2.mul(scale, v128.load(u + first)), v128.load(s + first));
    let high = f64x2.sub(f64x2.mul(scale, v128.load(u + first, 16)), v128.load(s + first, 16));
    const step0 = inline.always(
      drawEntry(f64x2.extract_lane(low, 0), c * load<f64>(block), first, held, threshold, slab, noise, beta),
    );
    low = madd(low, f64x2.mul(scale, v128.load(block)), f64x2.splat(step0));
    high = madd(high, f64x2.mul(scale, v128.load(block, 16)), f64x2.splat(step0));
    const step1 = inline.always(
      drawEntry(f64x2.extract_lane(low, 1), c * load<f64>(block, 40), first + 8, held, threshold, slab, noise, beta),
    );
    high = madd(high, f64x2.mul(scale, v128.load(block, 48)), f64x2.splat(step1));
    const step2 = inline.always(
      drawEntry(f64x2.extract_lane(high, 0), c * load<f64>(block, 80), first + 16, held, threshold, slab, noise, beta),
    );
    const last = f64x2.extract_lane(high, 1) - c * load<f64>(block, 88) * step2;
    const step3 = inline.always(
      drawEntry(last, c * load<f64>(block, 120), first + 24, held, threshold, slab, noise, beta),
    );
    v128.store(steps + first, f64x2(step0, step1));
    v128.store(steps + first, f64x2(step2, step3), 16);
    spread(matrix, panel, steps, u);
  }
}
