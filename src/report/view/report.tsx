import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import type { Pair } from "../../posterior/summary.js";
import { leadingComparison } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import type { Target } from "../drawing/drawing.js";
import { comparisonName, shortVerdict } from "../prose/answer.js";
import { Answer, type SectionProps } from "./answer.js";
import { Centrality } from "./centrality.js";
import { Chains } from "./chains.js";
import { Choose } from "./choice.js";
import { DataNotes } from "./data-notes.js";
import { Differences } from "./differences.js";
import { Methods } from "./methods.js";
import { HeatMaps, LeadFigures, Networks } from "./networks.js";
import { PairPanel } from "./pair-panel.js";
import { Similarity } from "./similarity.js";

const SECTIONS = [
  { id: "answer", name: "Answer" },
  { id: "differences", name: "Differences", compares: true },
  { id: "networks", name: "Networks", compares: true },
  { id: "heat-maps", name: "Every pair" },
  { id: "centrality", name: "Centrality" },
  { id: "similarity", name: "Similarity", compares: true },
  { id: "chains", name: "Chains" },
  { id: "data", name: "Data" },
  { id: "methods", name: "Methods" },
];

function Navigation({ content, comparison }: SectionProps) {
  const choose = useContext(Choose);
  const { comparisons } = content;
  function chooseComparison(position: number): void {
    choose({ groups: [comparisons[position].from, comparisons[position].to] });
  }
  return (
    <nav>
      {SECTIONS.filter(({ compares }) => comparison || !compares).map(({ id, name }) => (
        <a key={id} href={`#${id}`}>
          {name}
        </a>
      ))}
      {comparison && comparisons.length > 1 && (
        <select
          aria-label="Groups to compare"
          value={comparisons.indexOf(comparison)}
          onChange={({ currentTarget }) => chooseComparison(currentTarget.selectedIndex)}
        >
          {comparisons.map((other, position) => (
            <option key={other} value={position}>
              {comparisonName(content, other)}: {shortVerdict(other)}
            </option>
          ))}
        </select>
      )}
    </nav>
  );
}

/** The whole report, in its own file and in the app alike. */
export function Report({ content }: { content: ReportContent }) {
  const [groups, setGroups] = useState<Pair>();
  const [pair, setPair] = useState<Pair>();
  const [focus, setFocus] = useState<string>();
  // The answer is painted before the rest is drawn.
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => setShowsAll(true), []);

  const choose = useCallback(({ groups, pair, variable }: Omit<Target, "text">) => {
    if (groups) setGroups(groups);
    if (pair) setPair(pair);
    if (variable !== undefined) setFocus((current) => (current === variable ? undefined : variable));
  }, []);
  const comparison =
    content.comparisons.find(({ from, to }) => from === groups?.[0] && to === groups[1]) ?? leadingComparison(content);
  const shared = { content, comparison };

  return (
    <Choose.Provider value={choose}>
      <Navigation {...shared} />
      <main>
        <Answer {...shared} />
        <LeadFigures {...shared} focus={focus} />
        {comparison && <Differences content={content} comparison={comparison} />}
        {showsAll && (
          <>
            {comparison && <Networks {...shared} focus={focus} />}
            <HeatMaps {...shared} />
            <Centrality {...shared} />
            {comparison && <Similarity content={content} />}
            <Chains {...shared} />
            <DataNotes check={content.data} notes={content.notes} />
            <Methods content={content} />
          </>
        )}
      </main>
      {pair && <PairPanel {...shared} pair={pair} onClose={() => setPair(undefined)} />}
    </Choose.Provider>
  );
}
