import { type PlotOptions, plot } from "@observablehq/plot";
import { type ComponentChild, h } from "preact";
import { INK, PAPER } from "../theme.js";
import type { Drawing } from "./drawing.js";

/** Plot's text, halos and frames lean on CSS, which PNG and PDF converters and drawing programs ignore. */
function withoutCss(value: string): string {
  return value.replace("var(--plot-background)", PAPER).replace("currentColor", INK);
}

function toElement(node: Node): ComponentChild {
  if (node.nodeType === node.TEXT_NODE) return node.textContent;
  const { localName, attributes, childNodes } = node as Element;
  if (localName === "style") return null;
  const properties = Object.fromEntries(Array.from(attributes, ({ name, value }) => [name, withoutCss(value)]));
  const element = (changes = {}) => h(localName, { ...properties, ...changes }, ...Array.from(childNodes, toElement));
  // The PDF converter knows no paint order and would paint a halo over its text.
  return properties["paint-order"] ? [element(), element({ stroke: "none" })] : element();
}

/** An Observable Plot chart as a drawing. Titles and legends belong to the sheet, not to `spec`. */
export function drawChart(spec: PlotOptions, document: Document): Drawing {
  const svg = plot({ ...spec, document });
  return {
    width: Number(svg.getAttribute("width")),
    height: Number(svg.getAttribute("height")),
    body: h("g", { "text-anchor": "middle", "font-size": 11 }, ...Array.from(svg.childNodes, toElement)),
  };
}
