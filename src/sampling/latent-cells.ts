import { type LatentColumn, type LatentData, OBSERVED } from "../data/dataset.js";
import { allocate, allocateAs, axpy, dot, kernels, type Placed, type Vector } from "../kernels/arena.js";
import { packedIndex, packedSize } from "../linalg/packed.js";
import type { Model, ModelContext } from "../models/model.js";
import type { Random } from "../random/random.js";
import type { Network } from "../sweep/network.js";

interface Column {
  variable: number;
  levels: Placed<Int8Array>;
  /** Level l lies between bounds[l] and bounds[l + 1]. */
  bounds: Vector;
}

/**
 * Redraws one group's ordinal, binary and missing cells given Ω, and keeps S in step. The means and the covariates'
 * effects have flat priors and are integrated out. Only rows with a latent cell are held: the others enter as sums.
 */
export class LatentCells {
  private readonly random: Random;
  private readonly columns: Column[];
  /** By variable, over the held rows. */
  private readonly scores: Vector[];
  private readonly basis: Vector[];
  /** By variable, over all rows: X'z for the basis X. */
  private readonly projections: Vector[];
  /** The other rows' part of X'z and of Z'Z. */
  private readonly fixedProjections: Float64Array;
  private readonly fixedProducts: Float64Array;
  /** By variable: whether this sweep has redrawn it. */
  private readonly redrawn: Uint8Array;
  /** By variable: the share of its variance given the others that its cells leave open, as warm-up found it. */
  private readonly hiddenShares: Float64Array;
  private readonly means: Vector;
  private readonly effects: Vector;

  constructor(
    private readonly data: LatentData,
    private readonly network: Network,
    private readonly model: Model,
    private readonly context: ModelContext,
    key: string,
  ) {
    const { p } = network;
    const { state } = context;
    const rows = data.scores.length / p;
    const covariates = data.basis.length / rows;
    const held = heldRows(data.columns, rows);
    const heldPart = (matrix: Float64Array, column: number): Vector => {
      const part = allocate(held.length);
      for (let r = 0; r < held.length; r++) part[r] = matrix[column * rows + held[r]];
      return part;
    };
    this.random = context.random;
    this.scores = Array.from({ length: p }, (_, j) => heldPart(data.scores, j));
    this.basis = Array.from({ length: covariates }, (_, c) => heldPart(data.basis, c));
    this.projections = Array.from({ length: p }, (_, j) => state.keep(`${key}.projections/${j}`, allocate(covariates)));
    this.fixedProjections = state.keep(`${key}.fixedProjections`, new Float64Array(p * covariates));
    this.fixedProducts = state.keep(`${key}.fixedProducts`, new Float64Array(packedSize(p)));
    this.redrawn = new Uint8Array(p);
    this.hiddenShares = state.keep(`${key}.hiddenShares`, new Float64Array(p).fill(1));
    this.columns = data.columns
      .filter(({ variable }) => network.present[variable])
      .map(({ variable, levels, cuts }) => {
        state.keep(`${key}.scores/${variable}`, this.scores[variable]);
        const column = { variable, levels: allocateAs(Int8Array, held.length), bounds: allocate(cuts.length + 2) };
        for (let r = 0; r < held.length; r++) column.levels[r] = levels[held[r]];
        column.bounds.set([-Infinity, ...cuts, Infinity]);
        return column;
      });
    this.means = allocate(held.length);
    this.effects = allocate(covariates);
  }

  update(): void {
    const { scores, projections, fixedProducts, redrawn, hiddenShares } = this;
    const { sweeps, warmup } = this.context.clock;
    if (sweeps === 0) this.sumOtherRows();
    redrawn.fill(0);
    for (const column of this.columns) {
      const j = column.variable;
      if (sweeps % interval(hiddenShares[j]) !== 0) continue;
      redrawn[j] = 1;
      const share = this.drawColumn(column);
      if (sweeps < warmup) hiddenShares[j] += 0.05 * (share - hiddenShares[j]);
      if (column.bounds.length === 3) this.fixScale(column);
    }
    for (let j = 0, pair = 0; j < scores.length; j++) {
      for (let i = 0; i <= j; i++, pair++) {
        if (!redrawn[i] && !redrawn[j]) continue;
        this.network.scatter[pair] =
          fixedProducts[pair] + dot(scores[i], scores[j]) - dot(projections[i], projections[j]);
      }
    }
  }

  /** From the starting S = Z'Z − (X'Z)'(X'Z), by taking the held rows away. */
  private sumOtherRows(): void {
    const { scores, basis, projections, data } = this;
    const rows = data.scores.length / scores.length;
    for (let j = 0, pair = 0; j < scores.length; j++) {
      for (let c = 0; c < basis.length; c++) {
        for (let r = 0; r < rows; r++) projections[j][c] += data.basis[c * rows + r] * data.scores[j * rows + r];
        this.fixedProjections[j * basis.length + c] = projections[j][c] - dot(basis[c], scores[j]);
      }
      for (let i = 0; i <= j; i++, pair++) {
        this.fixedProducts[pair] =
          this.network.scatter[pair] + dot(projections[i], projections[j]) - dot(scores[i], scores[j]);
      }
    }
  }

  /**
   * z_j is a regression on the other variables and on X. Draws the coefficients of X, and then the cells. Returns an
   * estimate of the hidden share: two draws of a cell differ by twice its variance, in mean square.
   */
  private drawColumn({ variable: j, levels, bounds }: Column): number {
    const { scores, basis, projections, means, effects, random } = this;
    const { precision, scale, p, n } = this.network;
    const diagonal = precision[packedIndex(j, j)];
    const sd = 1 / (scale[j] * Math.sqrt(diagonal));
    means.fill(0);
    effects.set(projections[j]);
    for (let i = 0; i < p; i++) {
      const slope = (-precision[packedIndex(i, j)] * scale[i]) / (diagonal * scale[j]);
      if (i === j || slope === 0) continue;
      axpy(slope, scores[i], means);
      axpy(-slope, projections[i], effects);
    }
    for (let c = 0; c < basis.length; c++) axpy(effects[c] + sd * random.normal(), basis[c], means);

    const { stream } = this.context;
    const squares = kernels.drawCells(stream.at, levels.at, bounds.at, means.at, sd, scores[j].at, means.length);
    this.project(j);
    return squares / (2 * n * sd * sd);
  }

  private project(j: number): void {
    const { basis } = this;
    for (let c = 0; c < basis.length; c++) {
      this.projections[j][c] = this.fixedProjections[j * basis.length + c] + dot(basis[c], this.scores[j]);
    }
  }

  /** Two levels say nothing of a latent variable's scale, which would wander. Stretch it about the cut to variance 1. */
  private fixScale({ variable: j, bounds }: Column): void {
    const { network } = this;
    const z = this.scores[j];
    const factor = Math.sqrt(network.n / (dot(z, z) - dot(this.projections[j], this.projections[j])));
    const cut = bounds[1];
    for (let r = 0, rows = z.length; r < rows; r++) z[r] = cut + factor * (z[r] - cut);
    this.project(j);
    if (this.model.rescale) this.model.rescale(network, j, factor);
    else network.rescale(j, factor);
  }
}

/** Cells cost more than the sweep. Where they hide little, fresh ones add little, and can wait for some sweeps. */
function interval(hiddenShare: number): number {
  return hiddenShare > 1 / 3 ? 1 : hiddenShare > 1 / 5 ? 2 : 4;
}

function heldRows(columns: LatentColumn[], rows: number): Uint32Array {
  const isHeld = new Uint8Array(rows);
  for (const { levels } of columns) for (let r = 0; r < rows; r++) if (levels[r] !== OBSERVED) isHeld[r] = 1;
  return new Uint32Array(rows).map((_, r) => r).filter((r) => isHeld[r]);
}
