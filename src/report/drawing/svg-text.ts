import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { withoutNonXml } from "../../export/xml.js";
import type { Drawing } from "./drawing.js";
import { type Heading, Sheet } from "./sheet.js";

export function svgText(drawing: Drawing, heading: Heading): string {
  return withoutNonXml(renderToString(h(Sheet, { ...heading, drawing })));
}
