import * as z from "zod";
import { columnSelector } from "../data/tables/names.js";
import { InputError } from "../errors.js";
import { parseOptions } from "../parse-options.js";
import type { Pair } from "../posterior/summary.js";
import { leadingComparison } from "../report/content/lookup.js";
import type { FigureTable } from "../report/figures/figure.js";
import { distinctFileStems } from "../report/figures/file-name.js";
import { FIGURE_KINDS, type FigureKind } from "../report/figures/kinds.js";
import type { Result } from "../result.js";
import { quote } from "../wording.js";
import type { ImageFormat } from "./image-formats.js";

export const figureOptions = z.object({
  only: z
    .array(z.enum(FIGURE_KINDS))
    .min(1)
    .optional()
    .meta({
      description: `draw only these kinds of figure: ${FIGURE_KINDS.join(", ")}`,
      value: "KIND,KIND",
    }),
  pair: z.array(z.coerce.string()).optional().meta({
    description: "draw this pair's posterior in each group (default: the surest difference)",
    value: "A,B",
  }),
});

export type FigureOptions = z.input<typeof figureOptions>;

export interface FigureFile {
  /** Safe as the stem of a file name, and distinct within the fit. */
  name: string;
  kind: FigureKind;
  title: string;
  /** The numbers that the figure shows. */
  table(): FigureTable;
  /** `font` is a TrueType or OpenType file for PNG and PDF, for names that the shipped font cannot write. */
  render(format: ImageFormat, font?: Uint8Array): Promise<Uint8Array>;
}

function pairsToDraw(result: Result, names: string[] | undefined): Pair[] {
  const { variables, groups } = result;
  if (!names) {
    const busiest = leadingComparison(result);
    return [...(busiest?.differences ?? []), ...groups[0].edges].slice(0, 1).map(({ pair }) => pair);
  }
  const found = columnSelector(variables)("pair", names).sort((a, b) => a - b);
  if (found.length !== 2) throw new InputError(`--pair needs two different variables, not ${quote(names.join())}.`);
  return [[variables[found[0]], variables[found[1]]]];
}

/** The figures of a fit. The libraries that draw them are loaded on first use. */
export async function listFigures(result: Result, options: FigureOptions = {}): Promise<FigureFile[]> {
  const { only, pair } = parseOptions(figureOptions, options);
  const pairs = pairsToDraw(result, pair);
  const [{ reportContent }, { allFigures }, { svgText }, { offscreenDocument }, { convertSvg }] = await Promise.all([
    import("../report/content/content.js"),
    import("../report/figures/catalogue.js"),
    import("../report/drawing/svg-text.js"),
    import("../report/plot-svg.js"),
    import("./convert-svg.js"),
  ]);
  const all = allFigures(reportContent(result, pairs), pairs);
  const lacking = only?.find((kind) => !all.some((figure) => figure.kind === kind));
  if (lacking) {
    const kinds = [...new Set(all.map(({ kind }) => kind))];
    throw new InputError(`--only: this fit has no ${quote(lacking)} figure. It has ${kinds.join(", ")}.`);
  }
  const names = distinctFileStems(all);
  return all
    .map((figure, at): FigureFile => {
      let svg: string | undefined;
      return {
        name: names[at],
        kind: figure.kind,
        title: figure.title,
        table: figure.table,
        render(format, font) {
          svg ??= svgText(figure.draw(offscreenDocument), figure);
          return convertSvg(svg, format, font);
        },
      };
    })
    .filter(({ kind }) => only?.includes(kind) ?? true);
}
