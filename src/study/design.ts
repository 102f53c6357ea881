import * as z from "zod";
import { dataOptions } from "../data/options.js";
import { InputError } from "../errors.js";
import { MODEL_NAMES } from "../models/registry.js";
import { parseOptions } from "../parse-options.js";
import { summaryOptions } from "../posterior/options.js";
import { runOptions } from "../run/options.js";
import { samplingOptions } from "../sampling/options.js";
import { sizeOptions, structureOptions } from "../simulate/options.js";
import { STRUCTURE_NAMES } from "../simulate/structures/registry.js";
import { OUTPUT_NAMES } from "./outputs/names.js";

/** The options of `fit` that a study may set. Defaults are left to `fit`, so that one setting never masks another. */
const fitSettings = z.strictObject(
  withoutDefaults({
    ...dataOptions.pick({ margins: true }).shape,
    ...samplingOptions.pick({ prior: true, chains: true, warmup: true, thin: true }).shape,
    ...runOptions.pick({ draws: true }).shape,
    ...summaryOptions.pick({ fdr: true, edgeRule: true, threshold: true, eta: true }).shape,
  }),
);

const method = z.preprocess(
  (given) => (typeof given === "string" ? { model: given } : given),
  fitSettings.extend({ model: z.enum(MODEL_NAMES), label: z.string().min(1).optional() }),
);

const count = z.int().min(1);
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).min(1);

export const designOptions = z.object({
  structures: listOf(z.enum(STRUCTURE_NAMES)).default(["planted"]).describe("the true networks"),
  variables: listOf(sizeOptions.shape.variables.unwrap()).default([20]).describe("numbers of variables"),
  rows: listOf(z.union([count, listOf(count)]))
    .optional()
    .describe("sample sizes to try, each as rows a group"),
  rowsPerVariable: count.default(10).describe("without rows: a group has this many rows for each variable"),
  groups: sizeOptions.shape.groups,
  effects: listOf(structureOptions.shape.effect.unwrap())
    .optional()
    .describe("planted: sizes of the differences in partial correlation"),
  differences: structureOptions.shape.differences,
  degree: structureOptions.shape.degree,
  models: listOf(method).default([{ model: "joint" }]),
  fit: fitSettings.default({}),
  replicates: count.default(10).describe("data sets for each structure and size"),
  seed: z.int().min(0).default(1).describe("decides every data set and every chain"),
  outputs: listOf(z.enum(OUTPUT_NAMES)).default(["power", "recovery", "losses"]).describe("the tables and plots"),
});

export type Design = z.output<typeof designOptions>;
export type Method = z.output<typeof method>;
export type FitSettings = Omit<Method, "label">;
export type DesignOptions = Omit<z.input<typeof designOptions>, "models"> & { models?: (Method | Method["model"])[] };

export function labelOf({ label, model }: Method): string {
  return label ?? model;
}

export function parseDesign(given: unknown): Design {
  const design = parseOptions(designOptions, given);
  const axes = { ...design, models: design.models.map(labelOf) };
  for (const key of ["structures", "variables", "rows", "effects", "models"] as const) {
    const repeated = axes[key]?.map(String).find((value, index, values) => values.indexOf(value) < index);
    if (repeated === undefined) continue;
    const remedy = key === "models" ? "Give each its own label" : "List it once";
    throw new InputError(`The study's ${key} hold "${repeated}" twice. ${remedy}.`);
  }
  const stray = (["effects", "differences", "degree"] as const).find((key) => design[key] !== undefined);
  if (stray && !design.structures.includes("planted")) {
    throw new InputError(`"${stray}" belongs to the structure "planted", which this study lacks. Leave it out.`);
  }
  return design;
}

type Undefaulted<Field> = Field extends z.ZodDefault<infer Inner> ? Inner : Field;

export function withoutDefaults<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const entries = Object.entries(shape).map(([key, field]) => [
    key,
    z.optional(field instanceof z.ZodDefault ? field.unwrap() : field).meta(field.meta() ?? {}),
  ]);
  return Object.fromEntries(entries) as { [Key in keyof Shape]: z.ZodOptional<Undefaulted<Shape[Key]>> };
}
