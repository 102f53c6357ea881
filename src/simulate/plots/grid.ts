import * as Plot from "@observablehq/plot";
import { FAINT, INK } from "../../report/theme.js";

const MOST_COLUMNS = 3;

/** Wraps named panels into rows. `facets` are the channels that put a datum in its panel. */
export function gridOf(panels: string[]) {
  const columns = panels.length === 4 ? 2 : Math.min(MOST_COLUMNS, panels.length);
  const facets = {
    fx: ({ panel }: { panel: string }) => panels.indexOf(panel) % columns,
    fy: ({ panel }: { panel: string }) => Math.floor(panels.indexOf(panel) / columns),
  };
  const names = panels.map((panel) => ({ panel }));
  return {
    columns,
    rows: Math.ceil(panels.length / columns),
    facets,
    names,
    options: {
      marginTop: 24,
      color: { type: "identity" } as const,
      fx: { axis: null, padding: 0.1 },
      fy: { axis: null, padding: 0.14 },
    },
    frames: [
      Plot.frame({ stroke: FAINT }),
      Plot.text(names, { ...facets, text: "panel", frameAnchor: "top", dy: -15, fill: INK, fontWeight: "bold" }),
    ],
  };
}
