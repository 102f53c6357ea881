import * as z from "zod";
import { IMAGE_FORMATS, type ImageFormat } from "../node/image-formats.js";
import { type Content, checkReplaceable, opensWith, writeAtomically } from "../node/outputs.js";

export const plotFormat = z.enum(IMAGE_FORMATS).default("svg").describe("of the plots");

/** How each kind of file begins. */
export const OPENINGS: Record<ImageFormat, string> = { svg: "<svg", png: "\ufffdPNG", pdf: "%PDF" };

/** Writes a figure or its table, over no file but one with the same `opening`. */
export async function writeFigureFile(
  path: string,
  opening: string,
  content: Content,
  inputs: string[],
): Promise<void> {
  await checkReplaceable(path, inputs, "an earlier figure", opensWith(opening));
  await writeAtomically(path, content);
}
