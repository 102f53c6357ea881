/** A study's medians beside those printed in the paper's Tables 4 to 6. */
import { CLASSIFICATION_NAMES } from "../../simulate/scoring/classification.js";
import { LOSS_NAMES } from "../../simulate/scoring/losses.js";
import { PAPER_ESTIMATORS, PAPER_ROWS_PER_VARIABLE, publishedFigures } from "../published.js";
import type { CellResult } from "../run-cell.js";
import { groupBy, type Output, type Row, type Setting, spread, withComparisons } from "./output.js";

interface Measure {
  key: string;
  name: string;
  /** 1 when less is better, −1 when more is. */
  sign: number;
  of(result: CellResult): number | null | undefined;
}

const MEASURES: Measure[] = [
  ...LOSS_NAMES.map(([key, name]) => ({ key, name, sign: 1, of: (result: CellResult) => result.paperLosses?.[key] })),
  ...CLASSIFICATION_NAMES.map(([key, name]) => ({
    key,
    name,
    sign: -1,
    of: (result: CellResult) => result.comparisons[0].network.classification[key],
  })),
];

/** The paper prints no standard errors for its classification measures. */
const CLASSIFICATION_TOLERANCE = 0.05;

export function published(all: Setting[]): Output {
  const settings = withComparisons(all).filter(
    ({ scenario, fit }) =>
      fit.margins === "as-is" && scenario.rows.every((rows) => rows === PAPER_ROWS_PER_VARIABLE * scenario.variables),
  );
  const beside = settings.flatMap((setting) => MEASURES.flatMap((measure) => besidePublished(setting, measure)));
  const agreement = groupBy(beside, (row) => row.model).map((rows) => {
    const counts = groupBy(rows, (row) => row.measure).map((cells) => [
      cells[0].measure,
      `${cells.filter((cell) => cell.agrees === "yes").length} of ${cells.length}`,
    ]);
    return { model: rows[0].model, ...Object.fromEntries(counts) };
  });
  const rivals = groupBy(settings, (setting) => setting.scenario).flatMap((models) =>
    MEASURES.flatMap((measure) => jointBesideBest(models, measure)),
  );
  return {
    tables: [
      { name: "published", title: "Our medians beside the published ones", rows: beside },
      {
        name: "agreement",
        title: `Cells within two published standard errors (losses), or within ${CLASSIFICATION_TOLERANCE} (the rest)`,
        rows: agreement,
      },
      { name: "joint-beside-best", title: "joint beside the best of BAE, BAGL and BAGR", rows: rivals },
    ],
    needs: "the structures, sizes, margins and labels of the preset paper",
  };
}

function besidePublished({ scenario: { structure, variables }, label, results }: Setting, measure: Measure): Row[] {
  const estimator = label === "unshrunk" ? "BAGR" : label;
  const figure = publishedFigures(structure, variables, measure.key).find((one) => one.estimator === estimator);
  const { median, sd } = spread(results.map(measure.of));
  if (!figure || median === null) return [];
  const tolerance = figure.standardError === null ? CLASSIFICATION_TOLERANCE : 2 * figure.standardError;
  return [
    {
      structure,
      variables,
      model: label,
      measure: measure.name,
      ours: median,
      "our sd": sd,
      published: figure.median,
      "published se": figure.standardError,
      agrees: Math.abs(median - figure.median) <= tolerance ? "yes" : "no",
    },
  ];
}

function jointBesideBest(models: Setting[], measure: Measure): Row[] {
  const { structure, variables } = models[0].scenario;
  const medians = models.flatMap(({ label, results }) => {
    const { median } = spread(results.map(measure.of));
    return median === null ? [] : [{ estimator: label, median }];
  });
  const best = (figures: { estimator: string; median: number }[]) =>
    figures.toSorted((a, b) => measure.sign * (a.median - b.median)).at(0);
  const joint = medians.find(({ estimator }) => estimator === "joint");
  const printed = best(publishedFigures(structure, variables, measure.key));
  const ours = best(medians.filter(({ estimator }) => PAPER_ESTIMATORS.includes(estimator)));
  if (!joint || !printed) return [];
  // The paper prints two decimals.
  const lead = measure.sign * (printed.median - Number(joint.median.toFixed(2)));
  return [
    {
      structure,
      variables,
      measure: measure.name,
      joint: joint.median,
      "best published": printed.median,
      "published by": printed.estimator,
      "joint is": ["worse", "level", "better"][Math.sign(lead) + 1],
      "best on the same data": ours?.median,
      "same data by": ours?.estimator,
    },
  ];
}
