import { useMemo } from "preact/hooks";
import type { ReportContent } from "../content/types.js";
import { similarityMap, similarityTable, thetaMap } from "../figures/similarity.js";
import { describeResemblance } from "../prose/answer.js";
import { DataTable } from "./data-table.js";
import { Figures } from "./figure-card.js";

export function Similarity({ content }: { content: ReportContent }) {
  const figures = useMemo(() => [similarityMap(content), thetaMap(content)], [content]);
  const table = useMemo(() => similarityTable(content), [content]);
  return (
    <section id="similarity">
      <h2>How alike the groups are</h2>
      <p>{describeResemblance(content)}</p>
      <Figures figures={figures} />
      <DataTable table={table} name="similarity" />
    </section>
  );
}
