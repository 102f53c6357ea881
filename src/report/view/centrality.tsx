import { useMemo } from "preact/hooks";
import { contrast, nameOf } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import { centrality, rewiring } from "../figures/estimates.js";
import { estimateCells, estimateColumns, type FigureTable } from "../figures/figure.js";
import { withInterval } from "../format.js";
import type { SectionProps } from "./answer.js";
import { DataTable } from "./data-table.js";
import { Figures } from "./figure-card.js";
import { groupsInView } from "./networks.js";

function groupTable(content: ReportContent): FigureTable {
  const counts = content.groups[0].edgeCount !== undefined;
  return {
    columns: [
      "Group",
      "Rows",
      "Edges selected",
      ...(counts ? estimateColumns("Edges in a draw") : []),
      ...estimateColumns("Global strength"),
    ],
    rows: content.groups.map(({ name, rows, selectedEdges, edgeCount, globalStrength }) => [
      nameOf(content, name),
      rows,
      selectedEdges,
      ...(counts ? estimateCells(edgeCount) : []),
      ...estimateCells(globalStrength),
    ]),
  };
}

export function Centrality({ content, comparison }: SectionProps) {
  const figures = useMemo(
    () => [centrality(content, groupsInView({ content, comparison })), comparison && rewiring(content, comparison)],
    [content, comparison],
  );
  const table = useMemo(() => groupTable(content), [content]);
  return (
    <section id="centrality">
      <h2>Central{comparison && " and rewired"} variables</h2>
      <p class="aside">
        A variable’s strength adds up the sizes of its partial correlations, and its expected influence adds them with
        their signs. {comparison && "Its rewiring adds up the sizes of their differences. "}Global strength adds up the
        sizes over all pairs.
      </p>
      <Figures figures={figures} />
      <DataTable table={table} name="groups" />
      {comparison?.globalStrength && (
        <p>
          Global strength, {contrast(content, comparison)}: {withInterval(comparison.globalStrength)}.
        </p>
      )}
    </section>
  );
}
