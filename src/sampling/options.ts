import * as z from "zod";
import { MODEL_NAMES } from "../models/registry.js";

export const samplingOptions = z.object({
  model: z.enum(MODEL_NAMES).default("joint").meta({ description: "the prior", value: "NAME" }),
  prior: z.record(z.string(), z.number()).default({}).describe("a setting of the model's prior"),
  chains: z.int().min(1).max(256).default(4).describe("the number of chains"),
  warmup: z
    .int()
    .min(0)
    .optional()
    .describe("sweeps a chain that are discarded (default: 500, or 300 above 300 variables)"),
  thin: z.int().min(1).default(1).describe("record every N-th sweep"),
  seed: z.int().default(1).describe("the same seed gives the same numbers, on any number of threads"),
  drawMemory: z
    .number()
    .positive()
    .max(4000)
    .optional()
    .meta({ description: "megabytes of whole draws to keep for intervals (default: 48 to 256, by size)", value: "MB" }),
});

export type SamplingOptions = z.input<typeof samplingOptions>;
