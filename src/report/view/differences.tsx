import { useMemo, useState } from "preact/hooks";
import { percent } from "../../wording.js";
import { contrast } from "../content/lookup.js";
import type { ComparisonContent, ReportContent } from "../content/types.js";
import { allDifferencesTable, differenceTable, everyPairTable } from "../figures/tables.js";
import { DataTable } from "./data-table.js";

const TABLES = { differences: differenceTable, pairs: everyPairTable, "all-differences": allDifferencesTable };
type Choice = keyof typeof TABLES;

export function Differences({ content, comparison }: { content: ReportContent; comparison: ComparisonContent }) {
  const [chosen, setChosen] = useState<Choice>("differences");
  const table = useMemo(() => TABLES[chosen](content, comparison), [content, comparison, chosen]);
  const all = useMemo(() => allDifferencesTable(content), [content]);
  const { fdr, level } = content.settings;
  const choices: [Choice, string][] = [
    ["differences", `Listed at a false discovery rate of ${percent(fdr)}`],
    ["pairs", "Every pair"],
  ];
  if (content.comparisons.length > 1) choices.push(["all-differences", "Listed between any two groups"]);
  const showsAll = chosen === "all-differences";
  return (
    <section id="differences">
      <h2>Differences</h2>
      <p class="aside">
        Partial correlations and their difference, {showsAll ? "group 2 minus group 1" : contrast(content, comparison)},
        with its {percent(level)} credible interval.{" "}
        <span class="screen-only">Choose a row, or an edge in any picture, to see its posterior.</span>
      </p>
      <div class="switch">
        {choices.map(([choice, text]) => (
          <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => setChosen(choice)}>
            {text}
          </button>
        ))}
      </div>
      {table.rows.length > 0 ? (
        <DataTable key={chosen} table={table} name={chosen} />
      ) : (
        <p>
          No pair is listed. <span class="screen-only">“Every pair” ranks them all.</span>
        </p>
      )}
      {/* Paper cannot switch between comparisons. */}
      {!showsAll && all.rows.length > comparison.differences.length && (
        <div class="print-only">
          <h3>Between any two groups: group 2 minus group 1</h3>
          <DataTable table={all} name="all-differences" />
        </div>
      )}
    </section>
  );
}
