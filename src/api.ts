// What the library exports on every platform. index.ts and browser.ts add what differs between them.

export type { DataCheck, Dataset } from "./data/dataset.js";
export type { DataInput } from "./data/inputs.js";
export type { DataOptions, ReadOptions } from "./data/options.js";
export { prepareData } from "./data/prepare.js";
export type { Table } from "./data/tables/table.js";
export { autocorrelation, inefficiencyFactor } from "./diagnostics/autocorrelation.js";
export { essBulk, essTail, mcseMean, rhat } from "./diagnostics/rank.js";
export { InputError, InterruptedError, NumericalError } from "./errors.js";
export { type ExportFile, type ExportPart, exportFiles } from "./export/files.js";
export type { Control, FitOptions } from "./fit.js";
export { MODEL_NAMES, type ModelName } from "./models/registry.js";
export { type ChainProbabilities, probabilitiesByChain } from "./posterior/by-chain.js";
export { compareFits, type FitAgreement, type FitComparison } from "./posterior/compare-fits.js";
export { type Draw, type DrawnEstimate, estimate, networkDraws } from "./posterior/draws.js";
export type { SummaryOptions } from "./posterior/options.js";
export type { Posterior } from "./posterior/posterior.js";
export type * from "./posterior/summary.js";
export { type DifferenceRow, differenceTable, type EdgeRow, edgeTable } from "./posterior/tables.js";
export { type Result, summariseFit } from "./result.js";
export type { ResumeOptions } from "./resume.js";
export type { Progress } from "./run/progress.js";
export { commandLine } from "./store/command-line.js";
export { decodeFit } from "./store/decode.js";
export { encodeFit } from "./store/encode.js";
export { mergeFits } from "./store/merge.js";
export type { Provenance, SavedFit } from "./store/saved-fit.js";
export { VERSION } from "./version.js";
