import { InputError } from "../errors.js";
import { allPairs } from "../linalg/packed.js";
import type { Matrix } from "../posterior/summary.js";
import { differenceTable, edgeTable } from "../posterior/tables.js";
import type { Fitted } from "../posterior/view.js";
import { quote } from "../wording.js";
import { csvChunks, withHeader } from "./csv.js";
import { DRAW_COLUMNS, drawTable, traceTable } from "./draw-tables.js";
import { fileTags } from "./file-tags.js";
import { differenceGraphml, GRAPHML_OPENING, networkGraphml } from "./graphml.js";
import { comparisonTable, groupTable, matrixRows, nodeDifferenceTable, nodeTable } from "./summary-tables.js";

export interface ExportFile {
  /** Safe as a file name on every system, whatever the groups are called. */
  name: string;
  /** How every export of this kind begins, by which an earlier one can be told from a user's own file. */
  opening: string;
  /** In pieces, made as they are read, and so readable once. */
  text: Iterable<string>;
}

const PARTS = {
  edges: (result) => [table("edges", "group,variable1,variable2,estimate,sd,", edgeTable(result))],
  differences: (result) =>
    ifCompared(result, table("differences", "from,to,variable1,variable2,estimate,sd,", differenceTable(result))),
  nodes: (result) => [table("nodes", "group,variable,edges,strength,", nodeTable(result))],
  "node-differences": (result) =>
    ifCompared(result, table("node-differences", "from,to,variable,listed,rewiring,", nodeDifferenceTable(result))),
  groups: (result) => [table("groups", "group,rows,edges,", groupTable(result))],
  comparisons: (result) => ifCompared(result, table("comparisons", "from,to,verdict,listed,", comparisonTable(result))),
  matrices: matrixFiles,
  graphml: graphmlFiles,
  draws: (result) => [{ name: "draws.csv", opening: DRAW_COLUMNS.join(), text: csvChunks(drawTable(result)) }],
  traces: (result) => [{ name: "traces.csv", opening: DRAW_COLUMNS.join(), text: csvChunks(traceTable(result)) }],
} satisfies Record<string, (result: Fitted) => ExportFile[]>;

export type ExportPart = keyof typeof PARTS;
export const EXPORT_PARTS = Object.keys(PARTS) as ExportPart[];

/** The files of the named parts; by default all but the draws and the traces, which can be large. */
export function exportFiles(result: Fitted, parts?: ExportPart[]): ExportFile[] {
  if (!parts)
    return EXPORT_PARTS.filter((part) => part !== "draws" && part !== "traces").flatMap((part) => PARTS[part](result));
  return [...new Set(parts)].flatMap((part) => {
    if (!EXPORT_PARTS.includes(part)) {
      throw new InputError(`There is no export ${quote(String(part))}. Choose from ${EXPORT_PARTS.join(", ")}.`);
    }
    const files = PARTS[part](result);
    if (files.length === 0) throw new InputError(`There are no ${part} to export: that needs at least two groups.`);
    return files;
  });
}

function table(name: string, opening: string, records: Iterable<object>): ExportFile {
  return { name: `${name}.csv`, opening, text: csvChunks(withHeader(records)) };
}

function ifCompared({ comparisons }: Fitted, file: ExportFile): ExportFile[] {
  return comparisons.length > 0 ? [file] : [];
}

function matrixFiles(result: Fitted): ExportFile[] {
  const tags = tagsOf(result);
  const matrices: [kind: string, tag: string, matrix: Matrix | undefined][] = [];
  for (const [position, group] of result.groups.entries()) {
    const tag = tags.groups[position];
    matrices.push(["partial-correlation", tag, group.partialCorrelation], ["inclusion", tag, group.inclusion]);
    matrices.push(["precision-mean", tag, group.precisionMean], ["precision-sd", tag, group.precisionSd]);
  }
  for (const [position, comparison] of result.comparisons.entries()) {
    matrices.push(["difference-probability", tags.comparisons[position], comparison.probability]);
  }
  matrices.push(["nu", "mean", result.nu?.mean], ["nu", "sd", result.nu?.sd]);
  return matrices.flatMap(([kind, tag, matrix]) =>
    matrix
      ? { name: `${kind}.${tag}.csv`, opening: `${kind},`, text: csvChunks(matrixRows(kind, result.variables, matrix)) }
      : [],
  );
}

function graphmlFiles(result: Fitted): ExportFile[] {
  const tags = tagsOf(result);
  const file = (name: string, text: Iterable<string>) => ({ name: `${name}.graphml`, opening: GRAPHML_OPENING, text });
  return [
    ...result.groups.map((group, at) => file(`network.${tags.groups[at]}`, networkGraphml(result, group))),
    ...result.comparisons.map((pair, at) =>
      file(`differences.${tags.comparisons[at]}`, differenceGraphml(result, pair)),
    ),
  ];
}

/** From all of the fit's groups, so that a group's files have one name whichever others are shown. */
function tagsOf({ groups, posterior }: Fitted): { groups: string[]; comparisons: string[] } {
  const names = posterior.problem.dataset.groups.map((group) => group.name);
  const every = fileTags(names);
  const tags = groups.map(({ name }) => every[names.indexOf(name)]);
  return { groups: tags, comparisons: allPairs(tags.length).map(([from, to]) => `${tags[to]}-minus-${tags[from]}`) };
}
