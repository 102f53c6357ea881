export { exponentiate, logEvidences, pool } from "./blocks";
export { fillGamma } from "./gamma";
export { drawCells } from "./latent";
export { readRow, writeRow } from "./packed";
export { nextPair, pairRemainder } from "./pair";
export { addColumn, addTerm, applyTerms, multiply, readBlock, scan } from "./panels";
export { buildZiggurats, fillExponential, fillNormal, fillUniform } from "./random";
export { addAdaptiveRidge, addLasso, drawLassoRates, oddsToThresholds } from "./scales";
export { integrateOut } from "./small-gaussian";
export { axpy, dot, fill } from "./vector";

/** The first byte that the kernels themselves do not use. */
export function heapBase(): usize {
  return __heap_base;
}
export { cholesky, solveLower, solveUpper } from "./cholesky";
