import { useMemo } from "preact/hooks";
import type { Diagnostics } from "../../posterior/summary.js";
import { whole } from "../../wording.js";
import { autocorrelations, chainAgreement, countTraces, slowestTraces } from "../figures/chains.js";
import { decimal } from "../format.js";
import { caution } from "../prose/answer.js";
import type { SectionProps } from "./answer.js";
import { Figures } from "./figure-card.js";
import { groupsInView } from "./networks.js";

function readings(diagnostics: Diagnostics): [string, string][] {
  const fine = (value: number) => decimal(value, 3);
  const { chainAgreement: agreement, acceptance } = diagnostics;
  const all: [string, number | null | undefined, (value: number) => string][] = [
    ["Largest R-hat", diagnostics.maxRhat, fine],
    ["Fewest effective draws", diagnostics.minEss, whole],
    ["Fewest in the tails", diagnostics.minTailEss, whole],
    ["Median effective draws", diagnostics.medianEss, whole],
    ["Inefficiency factor", diagnostics.inefficiency, decimal],
    ["Largest Monte Carlo error of a partial correlation", diagnostics.maxMcse, fine],
    ["Largest Monte Carlo error of a probability", diagnostics.maxProbabilityMcse, fine],
    ["Largest gap between two chains’ probabilities", agreement?.maxGap, fine],
    ["Lowest correlation of two chains’ edge probabilities", agreement?.minCorrelation, fine],
  ];
  for (const [move, rate] of Object.entries(acceptance)) all.push([`Acceptance rate: ${move}`, rate, decimal]);
  return all.flatMap(([name, value, format]): [string, string][] =>
    typeof value === "number" ? [[name, format(value)]] : [],
  );
}

export function Chains({ content, comparison }: SectionProps) {
  const overall = useMemo(
    () => [slowestTraces(content), autocorrelations(content), chainAgreement(content)],
    [content],
  );
  const counts = useMemo(
    () =>
      countTraces(
        content,
        groupsInView({ content, comparison }).map(({ name }) => name),
      ),
    [content, comparison],
  );
  return (
    <section id="chains">
      <h2>Chains</h2>
      <p>
        {caution(content) ?? "The sampler has converged: its chains agree, and their Monte Carlo errors are small."}
      </p>
      <dl class="readings">
        {readings(content.diagnostics).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Figures figures={[counts, ...overall]} />
    </section>
  );
}
