import { useMemo, useState } from "preact/hooks";
import { contrast } from "../content/lookup.js";
import type { ComparisonContent, ReportContent } from "../content/types.js";
import { differenceTable, everyPairTable } from "../figures/tables.js";
import { percent } from "../format.js";
import { DataTable } from "./data-table.js";

export function Differences({ content, comparison }: { content: ReportContent; comparison: ComparisonContent }) {
  const [everyPair, setEveryPair] = useState(false);
  const table = useMemo(
    () => (everyPair ? everyPairTable : differenceTable)(content, comparison),
    [content, comparison, everyPair],
  );
  const { fdr, level } = content.settings;
  return (
    <section id="differences">
      <h2>Differences</h2>
      <p class="aside">
        Partial correlations and their difference, {contrast(content, comparison)}, with its {percent(level)} credible
        interval. <span class="screen-only">Choose a row, or an edge in any picture, to see its posterior.</span>
      </p>
      <div class="switch">
        <button type="button" aria-pressed={!everyPair} onClick={() => setEveryPair(false)}>
          Listed at a false discovery rate of {percent(fdr)}
        </button>
        <button type="button" aria-pressed={everyPair} onClick={() => setEveryPair(true)}>
          Every pair
        </button>
      </div>
      {table.rows.length > 0 ? (
        <DataTable table={table} name={everyPair ? "pairs" : "differences"} />
      ) : (
        <p>No pair is listed. “Every pair” ranks them all.</p>
      )}
    </section>
  );
}
