import { quote } from "../../wording.js";
import type { Findings } from "../findings.js";
import type { Variable } from "./variable.js";

/**
 * Sequential coding of unordered categories. Plain dummies exclude each other, which would drive their latent
 * correlations to a singular boundary; so an indicator is a gap in the rows that an earlier one has claimed.
 * The rarest level comes first, and the last indicator sets the second most frequent against the reference.
 */
export function indicatorsOf(factor: Variable, findings: Findings): Variable[] {
  const { name, values, levels = [] } = factor;
  findings.about(name, "Unordered categories became indicators, rarest first, each against the more frequent levels");
  findings.note(`The reference level of ${quote(name)} is ${quote(levels[0])}.`);
  const indicator = (label: string, level: number): Variable => ({
    name: `${name}=${label}`,
    type: "binary",
    values: values.map((value) => (value <= level ? Number(value === level) : Number.NaN)),
    levels: ["no", "yes"],
    isText: true,
    factor,
    absent: new Map(),
  });
  return levels.map(indicator).slice(1).reverse();
}

/** Every two indicators of one column. The later is seen only where the earlier is 0, which says nothing of their link. */
export function siblingPairs(variables: Variable[]): [number, number][] {
  return variables.flatMap(({ factor }, first) => {
    const pairs: [number, number][] = [];
    for (let second = first + 1; factor && variables[second]?.factor === factor; second++) pairs.push([first, second]);
    return pairs;
  });
}
