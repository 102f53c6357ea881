import { useEffect, useMemo } from "preact/hooks";
import type { Pair } from "../../posterior/summary.js";
import { pairName } from "../../wording.js";
import { contrast, nameOf, pairIndex, posteriorOf } from "../content/lookup.js";
import type { ComparisonContent, ReportContent } from "../content/types.js";
import { pairPosterior } from "../figures/pair.js";
import { decimal, probability, withInterval } from "../format.js";
import type { SectionProps } from "./answer.js";
import { Figures } from "./figure-card.js";

function describeDifference(content: ReportContent, comparison: ComparisonContent, pair: Pair): string {
  const difference = posteriorOf(content, pair)?.differences[content.comparisons.indexOf(comparison)];
  const chance = comparison.probability?.[pairIndex(content, pair)];
  const size = difference ? `${contrast(content, comparison)}: ${withInterval(difference)}. ` : "";
  return size + (typeof chance === "number" ? `Probability of a difference: ${probability(chance)}.` : "");
}

/** A large report keeps no draws of the pairs that no network shows. */
function MeansOnly({ content, pair }: { content: ReportContent; pair: Pair }) {
  const means = content.groups.map(({ name, partial }) => {
    const mean = partial[pairIndex(content, pair)];
    return `${mean === null ? "not estimable" : decimal(mean)} in ${nameOf(content, name)}`;
  });
  return (
    <>
      <h3>{pairName(pair)}</h3>
      <p>Mean partial correlation: {means.join(", ")}.</p>
      <p class="aside">
        To stay small, this report holds whole posteriors only for edges and likely differences.{" "}
        <code>diffnet report --pair</code> draws any other from the saved fit.
      </p>
    </>
  );
}

export function PairPanel({ content, comparison, pair, onClose }: SectionProps & { pair: Pair; onClose: () => void }) {
  const figure = useMemo(() => pairPosterior(content, pair), [content, pair]);
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent) => key === "Escape" && onClose();
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [onClose]);
  return (
    <aside class="pair-panel" aria-label={`Posterior of ${pairName(pair)}`} aria-live="polite">
      <button type="button" class="close plain" aria-label="Close" onClick={onClose}>
        ×
      </button>
      {figure ? <Figures figures={[figure]} /> : <MeansOnly content={content} pair={pair} />}
      {comparison && <p>{describeDifference(content, comparison, pair)}</p>}
    </aside>
  );
}
