import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { type Font, create as openFont } from "fontkit";
import { DOMParser } from "linkedom";
import { InputError } from "../errors.js";

export type ImageFormat = "svg" | "png" | "pdf";

/** A figure's pixels are CSS pixels, 96 an inch, so this gives 300 dots an inch. */
const PNG_ZOOM = 300 / 96;
const POINTS_PER_PIXEL = 72 / 96;

interface Typeface {
  regular: Uint8Array;
  bold: Uint8Array;
}

function readPackageFile(name: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(name));
}

async function shippedTypeface(): Promise<Typeface> {
  return {
    regular: await readPackageFile("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
    bold: await readPackageFile("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
  };
}

function openSingleFont(bytes: Uint8Array): Font {
  const remedy = "Give --font a .ttf or .otf file that holds one font.";
  let font: ReturnType<typeof openFont>;
  try {
    font = openFont(bytes);
  } catch (cause) {
    throw new InputError(`The font file cannot be read. ${remedy}`, { cause });
  }
  if (!("hasGlyphForCodePoint" in font)) throw new InputError(`The font file is a collection. ${remedy}`);
  return font;
}

/** Both converters would draw an empty box for a character that the font lacks, and say nothing. */
function checkCoverage(labels: string[], font: Font): void {
  const lacks = (character: string) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
  const label = labels.find((text) => Array.from(text.replace(/[\s\p{DI}]/gu, "")).some(lacks));
  if (label === undefined) return;
  throw new InputError(
    `The font for PNG and PDF cannot write "${label}". ` +
      "Give --font a .ttf or .otf file that has these characters, or use --format svg.",
  );
}

let resvgReady: Promise<void> | undefined;

async function toPng(svg: string, { regular, bold }: Typeface): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  resvgReady ??= initWasm(readPackageFile("@resvg/resvg-wasm/index_bg.wasm"));
  await resvgReady;
  const scene = new Resvg(svg, { font: { fontBuffers: [regular, bold] }, fitTo: { mode: "zoom", value: PNG_ZOOM } });
  const image = scene.render();
  const png = image.asPng();
  image.free();
  scene.free();
  return png;
}

async function toPdf(svg: string, typeface: Typeface, pixels: number[]): Promise<Uint8Array> {
  const [{ default: PdfDocument }, { default: addSvg }] = await Promise.all([
    import("pdfkit"),
    import("svg-to-pdfkit"),
  ]);
  const pdf = new PdfDocument({ size: pixels.map((length) => length * POINTS_PER_PIXEL), margin: 0 });
  pdf.registerFont("regular", typeface.regular).registerFont("bold", typeface.bold);
  addSvg(pdf, svg, 0, 0, { fontCallback: (_family, bold) => (bold ? "bold" : "regular") });
  pdf.end();
  return buffer(pdf);
}

/** The bytes of a figure's file. `font`, a TrueType or OpenType file, takes the shipped font's place in PNG and PDF. */
export async function convertSvg(svg: string, format: ImageFormat, font?: Uint8Array): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(svg);
  const typeface = font ? { regular: font, bold: font } : await shippedTypeface();
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const labels = Array.from(root.querySelectorAll("text"), (text: Element) => text.textContent);
  checkCoverage(labels, openSingleFont(typeface.regular));
  if (format === "png") return toPng(svg, typeface);
  return toPdf(svg, typeface, [Number(root.getAttribute("width")), Number(root.getAttribute("height"))]);
}
