import { createContext } from "preact";
import type { Target } from "../drawing/drawing.js";

/** Called with what the reader chooses in a figure or a table: a pair, two groups or a variable. */
export const Choose = createContext<(target: Omit<Target, "text">) => void>(() => {});
