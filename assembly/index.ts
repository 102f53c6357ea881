export { addColumn, addTerm, applyTerms, multiply, scan } from "./panels";
export { buildZiggurats, fillExponential, fillNormal, fillUniform } from "./random";
export { axpy, dot } from "./vector";

/** The first byte that the kernels themselves do not use. */
export function heapBase(): usize {
  return __heap_base;
}
