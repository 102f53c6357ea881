import { readTable } from "../../src/node/table-files.js";
import { WINE } from "./command.js";

export const wine = await readTable(WINE);

/** A fit of a few milliseconds. */
export const SMALL = { group: "Class", columns: ["2:6"], chains: 2, warmup: 50, draws: 200 };
export const SMALL_FLAGS = Object.entries(SMALL).flatMap(([key, value]) => [`--${key}`, String(value)]);
