export type { DesignOptions } from "./design.js";
export type { StudyTable } from "./outputs/output.js";
export { PRESETS } from "./presets.js";
export { type ReportOptions, reportStudy, type StudyReport } from "./report-study.js";
export { runStudy, type StudyControl, type StudyProgress } from "./run-study.js";
