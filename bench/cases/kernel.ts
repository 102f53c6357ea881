// Floating-point operations a CPU second: of a register-only loop, and of the two kernels that a sweep spends itself in.
import { readFileSync } from "node:fs";
import { withArena } from "../../src/kernels/arena.js";
import { packedSize } from "../../src/linalg/packed.js";
import { PanelMatrix } from "../../src/linalg/panel-matrix.js";
import { Random } from "../../src/random/random.js";
import { answerJob, cpuSeconds } from "../in-case.js";

interface KernelJob {
  peakModule: string;
  variables: number;
  rounds: number;
}

export type Rates = Record<"peak" | "update" | "scan", number>;

interface Kernel {
  operations: number;
  run(): void;
}

const OPERATIONS_A_ROUND = 4e8;

function peak(path: string): Kernel {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)));
  const multiplyAndAdd = exports.multiplyAndAdd as (turns: number, factor: number, term: number) => number;
  const turns = 100_000;
  return { operations: 48 * turns, run: () => multiplyAndAdd(turns, 0.5, 1) };
}

/** Only the entries of the triangle count, not the padding of the panels nor the work on vectors. */
function columnKernels(p: number): Record<"update" | "scan", Kernel> {
  const random = new Random(1);
  const matrix = new PanelMatrix(p);
  const vector = (entry: () => number) => {
    const values = matrix.vector();
    for (let i = 0; i < p; i++) values[i] = entry();
    return values;
  };
  const normal = () => vector(() => random.normal());
  const [held, threshold] = [vector(() => 1), vector(() => Infinity)];
  held.fill(1);
  const vectors = { s: normal(), noise: normal(), held, threshold, beta: matrix.vector(), u: matrix.vector() };
  const term = normal();
  // The two terms of a column cancel here, which keeps the matrix bounded.
  const addTerms = (): void => {
    matrix.addOuter(term, 1);
    matrix.addOuter(term, -1);
  };
  return {
    update: { operations: 4 * packedSize(p), run: addTerms },
    scan: {
      operations: 8 * packedSize(p),
      run() {
        addTerms();
        matrix.scan(1, 1, vectors);
      },
    },
  };
}

function rate({ operations, run }: Kernel): number {
  const calls = Math.ceil(OPERATIONS_A_ROUND / operations);
  const start = cpuSeconds();
  for (let call = 0; call < calls; call++) run();
  return (calls * operations) / (cpuSeconds() - start);
}

await answerJob(({ peakModule, variables, rounds }: KernelJob): Rates => {
  const kernels = { peak: peak(peakModule), ...withArena(() => columnKernels(variables)) };
  // The three take turns, so that a change of clock speed meets them alike. Each keeps its best round.
  const best = { peak: 0, update: 0, scan: 0 };
  for (let round = 0; round < rounds; round++) {
    for (const name of ["peak", "update", "scan"] as const) best[name] = Math.max(best[name], rate(kernels[name]));
  }
  return best;
});
