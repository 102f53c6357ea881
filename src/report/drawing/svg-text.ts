import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { type Drawing, type Heading, Sheet } from "./sheet.js";

/** XML has no way to write these, not even escaped. */
const NOT_IN_XML = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export function svgText(drawing: Drawing, heading: Heading): string {
  return renderToString(h(Sheet, { ...heading, drawing })).replace(NOT_IN_XML, "\ufffd");
}
