/** The content as it lies in the page: deflated JSON in base64, which holds no character that HTML would read. */
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { ReportContent } from "./types.js";

export function packContent(content: ReportContent): string {
  return toBase64(deflateSync(strToU8(JSON.stringify(content)), { level: 3 }));
}

export function unpackContent(packed: string): ReportContent {
  return JSON.parse(strFromU8(inflateSync(fromBase64(packed))));
}
