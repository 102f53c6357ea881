import type { CurvePoint } from "../scoring/curves.js";
import { panelPlot } from "./panel-plot.js";

export interface NamedCurve {
  panel: string;
  series: string;
  points: CurvePoint[];
}

export function rocPlot(curves: NamedCurve[], subtitle: string): string {
  const end = { falsePositiveRate: 1, truePositiveRate: 1 };
  return panelPlot({
    title: "ROC curves",
    subtitle,
    points: curves.flatMap(({ panel, series, points }) =>
      [...points, end].map((point) => ({ panel, series, x: point.falsePositiveRate, y: point.truePositiveRate })),
    ),
    guides: [{ from: [0, 0], to: [1, 1] }],
    x: { label: "False positive rate", domain: [0, 1] },
    y: { label: "True positive rate", domain: [0, 1] },
  });
}

export function precisionRecallPlot(curves: NamedCurve[], subtitle: string): string {
  return panelPlot({
    title: "Precision–recall curves",
    subtitle,
    points: curves.flatMap(({ panel, series, points }) =>
      points.map((point) => ({ panel, series, x: point.truePositiveRate, y: point.precision })),
    ),
    x: { label: "Recall", domain: [0, 1] },
    y: { label: "Precision", domain: [0, 1] },
  });
}
