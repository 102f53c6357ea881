import { useContext, useMemo } from "preact/hooks";
import { naturalOrder } from "../../data/tables/text.js";
import { groupsOf } from "../content/lookup.js";
import type { GroupContent, ReportContent } from "../content/types.js";
import { differenceIntervals } from "../figures/estimates.js";
import { differenceMap, differenceProbabilityMap, inclusionMap, partialCorrelationMap } from "../figures/heat-maps.js";
import { allNetworks, groupNetwork, leadNetwork, thresholdedDifferences } from "../figures/networks.js";
import type { SectionProps } from "./answer.js";
import { Choose } from "./choice.js";
import { FigureDownloads, Figures } from "./figure-card.js";

type NetworkProps = SectionProps & { focus: string | undefined };

export function groupsInView({ content, comparison }: SectionProps): GroupContent[] {
  return comparison ? groupsOf(content, comparison) : content.groups;
}

export function LeadFigures({ content, comparison, focus }: NetworkProps) {
  const figures = useMemo(
    () => [leadNetwork(content, comparison, focus), comparison && differenceIntervals(content, comparison)],
    [content, comparison, focus],
  );
  return (
    <>
      {!comparison && (
        <div class="tools">
          <VariableChoice content={content} focus={focus} />
        </div>
      )}
      <Figures figures={figures} />
    </>
  );
}

function VariableChoice({ content, focus }: { content: ReportContent; focus: string | undefined }) {
  const choose = useContext(Choose);
  const names = useMemo(() => content.variables.toSorted(naturalOrder), [content]);
  return (
    <label>
      Pick out a variable{" "}
      <select value={focus ?? ""} onChange={({ currentTarget }) => choose({ variable: currentTarget.value || focus })}>
        <option value="">none</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Networks({ content, comparison, focus }: NetworkProps) {
  const figures = useMemo(() => content.groups.map((group) => groupNetwork(content, group, focus)), [content, focus]);
  const thresholded = useMemo(() => [comparison && thresholdedDifferences(content, comparison)], [content, comparison]);
  const together = allNetworks(content);
  return (
    <section id="networks">
      <h2>Each group’s network</h2>
      <p class="aside">
        Every variable has the same place, and a line width the same meaning, in every group. An edge can be drawn in
        one group and not in another by chance alone, so read differences from the list above.
      </p>
      <div class="tools">
        <VariableChoice content={content} focus={focus} />
        {together && (
          <>
            All in one figure: <FigureDownloads figure={together} />
          </>
        )}
      </div>
      <Figures figures={figures} />
      <Figures figures={thresholded} />
    </section>
  );
}

export function HeatMaps({ content, comparison }: SectionProps) {
  const [partials, inclusions, differences] = useMemo(() => {
    const groups = groupsInView({ content, comparison });
    return [
      groups.map((group) => partialCorrelationMap(content, group)),
      groups.map((group) => inclusionMap(content, group)),
      comparison ? [differenceMap(content, comparison), differenceProbabilityMap(content, comparison)] : [],
    ];
  }, [content, comparison]);
  return (
    <section id="heat-maps">
      <h2>Every pair</h2>
      <p class="aside">Posterior means for all pairs, drawn or not. Grey squares have no value.</p>
      <Figures figures={partials} />
      <Figures figures={inclusions} />
      <Figures figures={differences} />
    </section>
  );
}
