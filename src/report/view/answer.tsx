import { useContext, useMemo } from "preact/hooks";
import type { Pair } from "../../posterior/summary.js";
import { counted, pairName } from "../../wording.js";
import type { ComparisonContent, GroupContent, ReportContent } from "../content/types.js";
import { differenceCounts } from "../figures/similarity.js";
import { decimal } from "../format.js";
import {
  caution,
  comparisonName,
  describeCertainty,
  describeDifference,
  describeResemblance,
  headline,
  reportTitle,
  shortVerdict,
  verdictSentence,
} from "../prose/answer.js";
import { Choose } from "./choice.js";
import { Figures } from "./figure-card.js";

export interface SectionProps {
  content: ReportContent;
  /** The two groups that the page is about; undefined for a single group. */
  comparison: ComparisonContent | undefined;
}

/** The findings that the answer puts in words. */
const TOLD = 3;
/** More comparisons than this are shown as a grid. */
const MOST_BUTTONS = 6;

function Findings({ findings }: { findings: { pair: Pair; text: string }[] }) {
  const choose = useContext(Choose);
  return (
    <ul class="findings">
      {findings.map(({ pair, text }) => (
        <li key={JSON.stringify(pair)}>
          <button type="button" class="plain pair" onClick={() => choose({ pair })}>
            {pairName(pair)}
          </button>{" "}
          {text}
        </li>
      ))}
    </ul>
  );
}

function StrongestEdges({ group }: { group: GroupContent }) {
  const findings = group.edges.slice(0, TOLD).map(({ pair, estimate }) => ({
    pair,
    text: `have a partial correlation of ${decimal(estimate)}.`,
  }));
  return (
    <div>
      {findings.length > 0 && <p>The strongest:</p>}
      <Findings findings={findings} />
    </div>
  );
}

function ComparisonAnswer({ content, comparison }: { content: ReportContent; comparison: ComparisonContent }) {
  const { differences } = comparison;
  const findings = differences.slice(0, TOLD).map((difference) => ({
    pair: difference.pair,
    text: describeDifference(content, comparison, difference),
  }));
  const verdict = content.comparisons.length > 1 ? verdictSentence(content, comparison) : "";
  const opening = differences.length > TOLD ? `${verdict} The surest:` : verdict;
  return (
    <div>
      {opening && <p>{opening}</p>}
      <Findings findings={findings} />
      <p class="aside">{describeCertainty(content, comparison)}</p>
    </div>
  );
}

function ComparisonChoice({ content, comparison }: SectionProps) {
  const choose = useContext(Choose);
  const counts = useMemo(() => differenceCounts(content), [content]);
  if (content.comparisons.length > MOST_BUTTONS) return <Figures figures={[counts]} />;
  return (
    <div class="comparisons">
      {content.comparisons.map((other) => (
        <button
          key={other}
          type="button"
          aria-pressed={other === comparison}
          onClick={() => choose({ groups: [other.from, other.to] })}
        >
          <span>{comparisonName(content, other)}</span>
          <strong>{shortVerdict(other)}</strong>
        </button>
      ))}
    </div>
  );
}

export function Answer({ content, comparison }: SectionProps) {
  const { variables, groups, model, notes, comparisons } = content;
  const rows = groups.reduce((sum, group) => sum + group.rows, 0);
  const warning = caution(content);
  return (
    <header id="answer">
      <p class="overline">
        <strong>{reportTitle(content)}</strong> · {counted(variables.length, "variable")} · {counted(rows, "row")} ·{" "}
        {model} model
        {notes.length > 0 && (
          <>
            {" · "}
            <a href="#data">{counted(notes.length, "note")} to read</a>
          </>
        )}
      </p>
      <h1>{headline(content)}</h1>
      {warning && (
        <p class="warning">
          {warning} <a href="#chains">See the chains.</a>
        </p>
      )}
      <div class="answer">
        {comparisons.length > 1 && <ComparisonChoice content={content} comparison={comparison} />}
        <div class="words">
          {comparison ? (
            <ComparisonAnswer content={content} comparison={comparison} />
          ) : (
            <StrongestEdges group={groups[0]} />
          )}
          {comparisons.length > MOST_BUTTONS && <p>{describeResemblance(content)}</p>}
          <p class="aside">
            A connection is a partial correlation: how two variables move together once all the others are held fixed.
            {comparisons.length > MOST_BUTTONS && (
              <span class="screen-only"> Choose a square to see those two groups.</span>
            )}
          </p>
        </div>
      </div>
    </header>
  );
}
