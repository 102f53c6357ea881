import type { PlotOptions } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { drawChart } from "./drawing/chart.js";
import type { Heading } from "./drawing/sheet.js";
import { svgText } from "./drawing/svg-text.js";

/** Plot builds its charts in a document; outside a browser it gets this one. */
export const offscreenDocument: Document = parseHTML("<!doctype html><html><body></body></html>").document;

/** An Observable Plot chart as one standalone SVG. Give titles and legends in `heading`, not in `spec`. */
export function plotToSvg(spec: PlotOptions, heading: Heading = {}): string {
  return svgText(drawChart(spec, offscreenDocument), heading);
}
