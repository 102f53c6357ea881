import * as z from "zod";

/** Labels and codes are text, but `groups: [1, 2]` is the natural thing to write. */
const label = z.coerce.string<string | number>();
const labels = z.array(label);

/** How bytes become a table. */
export const readOptions = z.object({
  sheet: label
    .optional()
    .meta({ value: "SHEET", description: "the Excel sheet, by name or position (default: the largest)" }),
  header: z.boolean().optional().describe("whether the first row holds names (default: inferred)"),
  separator: z
    .string()
    .min(1)
    .optional()
    .meta({ value: "CHARACTER", description: 'the character between cells, "tab" or "space" (default: inferred)' }),
  decimal: z.enum([".", ","]).optional().describe("the decimal mark (default: inferred)"),
  encoding: z
    .string()
    .optional()
    .meta({ value: "NAME", description: "the encoding of a text file, such as windows-1252 (default: UTF-8)" }),
  transpose: z.boolean().optional().describe("variables are in rows and samples in columns"),
});

/** How tables become the groups and variables that a model sees. A column is given by name or by position from 1. */
export const dataOptions = z.object({
  group: label.optional().meta({ value: "COLUMN", description: "the column of group labels" }),
  groups: labels.optional().describe("which groups, in which order (default: all, sorted naturally)"),
  columns: labels.optional().describe("the variables; FIRST:LAST is a range (default: every usable column)"),
  ignore: labels.optional().describe("columns to leave out"),
  id: label.optional().meta({ value: "COLUMN", description: "the column that identifies people or samples" }),
  covariates: labels.optional().describe("columns to adjust for, such as age, sex or batch"),
  margins: z
    .enum(["copula", "gaussian", "as-is"])
    .default("copula")
    .describe("copula uses ranks only; gaussian centres and scales; as-is changes nothing"),
  types: z
    .record(z.string(), z.enum(["continuous", "ordinal", "binary", "categorical"]))
    .optional()
    .meta({ value: "COLUMN=TYPE", description: "continuous, ordinal, binary or categorical (default: inferred)" }),
  levels: z
    .record(z.string(), labels)
    .optional()
    .meta({ value: "COLUMN=LOW,HIGH", description: "the order of a column's levels" }),
  missing: labels.optional().describe("further codes for a missing cell: -99 in every column, or COLUMN=9 in one"),
  sizes: z
    .array(z.number().int().positive())
    .optional()
    .describe("the inputs are covariance or correlation matrices, from samples of these sizes"),
});

export type ReadOptions = z.input<typeof readOptions> & {
  /** The file's name, for messages. With one table a group, it also names the group. */
  name?: string;
};
export type ReadSettings = z.output<typeof readOptions> & { name: string };
export type DataOptions = z.input<typeof dataOptions>;
export type DataSettings = z.output<typeof dataOptions>;
