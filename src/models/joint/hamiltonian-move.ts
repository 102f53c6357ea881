import { allocate, axpy, dot, kernels, type Vector } from "../../kernels/arena.js";
import type { ModelContext } from "../model.js";
import { Fisher } from "./fisher.js";
import type { FreeValues } from "./free-values.js";

const TARGET_ACCEPTANCE = 0.7;
/** A trajectory is a quarter turn of the Gaussian that it approximates, unless that takes more steps than this. */
const MOST_STEPS = 50;

/**
 * Hamiltonian Monte Carlo on all free values at once, with the Fisher information as mass. On collinear data the
 * posterior is a thin ridge that runs across many columns, along which moves within a column only creep.
 */
export class HamiltonianMove {
  private readonly fisher: Fisher;
  private readonly position: Vector;
  private readonly momentum: Vector;
  private readonly push: Vector;
  /** The step size, and the number of moves so far. */
  private readonly tuning: Float64Array;
  private readonly count: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    private readonly free: FreeValues,
    private readonly capacity: number,
  ) {
    this.fisher = new Fisher(context.networks, capacity, context.state);
    this.position = allocate(capacity);
    this.momentum = allocate(capacity);
    this.push = allocate(capacity);
    this.tuning = context.state.keep("tuning", Float64Array.of(0.1, 0));
    this.count = context.counter("all values");
  }

  update(): void {
    const { free, position, momentum, push, fisher } = this;
    const { random } = this.context;
    const size = free.list();
    if (size > this.capacity) return;
    // The reference and the step size keep adapting, ever more slowly, which leaves the limit exact.
    if (this.tuning[1] === 0) fisher.follow(1);
    const done = ++this.tuning[1];
    fisher.set(free);
    free.read(position);
    // With the information as LL', the momentum is kept as L⁻¹ times itself, which is standard normal.
    for (let c = 0; c < this.capacity; c++) momentum[c] = c < size ? random.normal() : 0;
    push.fill(0);
    const step = this.tuning[0] * Math.exp(-1.5 * random.uniform());
    const steps = Math.min(MOST_STEPS, Math.ceil(1.5 / step));
    const start = this.kick(0, size) - 0.5 * dot(momentum, momentum);
    axpy(0.5 * step, push, momentum);
    let logDensity = start;
    for (let taken = 1; taken <= steps && !Number.isNaN(logDensity); taken++) {
      push.set(momentum);
      kernels.solveUpper(fisher.factor.at, push.at, size);
      axpy(step, push, position);
      logDensity = this.kick(taken < steps ? step : 0.5 * step, size);
    }
    const logRatio = logDensity - 0.5 * dot(momentum, momentum) - start;
    if (this.count(random.accepts(logRatio))) free.write(position);
    const acceptance = Math.exp(Math.min(0, logRatio)) || 0;
    this.tuning[0] = Math.min(
      1,
      this.tuning[0] * Math.exp((2 * (acceptance - TARGET_ACCEPTANCE)) / Math.sqrt(done + 10)),
    );
    fisher.follow(3 / (done + 3));
  }

  private kick(step: number, size: number): number {
    const logDensity = this.free.logDensity(this.position, this.push);
    kernels.solveLower(this.fisher.factor.at, this.push.at, size);
    axpy(step, this.push, this.momentum);
    return logDensity;
  }
}
