import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { type Font, create as parseFont } from "fontkit";
import { InputError } from "../errors.js";
import { escapeXml } from "../export/xml.js";
import { FONT_FAMILY, PNG_ZOOM } from "../report/theme.js";
import { quote } from "../wording.js";
import type { ImageFormat } from "./image-formats.js";

const POINTS_PER_PIXEL = 72 / 96;

/** The opening tag of a text in one of our own SVGs, whose attributes hold no names, and the text itself. */
const TEXT = /(<(?:text|tspan)\b[^<>]*>)([^<]+)/g;

interface FontFile {
  bytes: Uint8Array;
  /** The first, if the file is a collection. */
  font: Font;
  isCollection: boolean;
}

interface Fonts {
  regular: FontFile;
  bold: FontFile;
  extra?: FontFile;
}

function readPackageFile(name: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(name));
}

function openFont(bytes: Uint8Array): FontFile {
  try {
    const parsed = parseFont(bytes);
    return "fonts" in parsed
      ? { bytes, font: parsed.fonts[0], isCollection: true }
      : { bytes, font: parsed, isCollection: false };
  } catch (cause) {
    throw new InputError("The font file cannot be read. Give --font a .ttf, .otf or .ttc file.", { cause });
  }
}

async function shippedFont(name: string): Promise<FontFile> {
  return openFont(await readPackageFile(`dejavu-fonts-ttf/ttf/${name}.ttf`));
}

function lacks(file: FontFile | undefined, character: string): boolean {
  return !/[\s\p{DI}]/u.test(character) && !file?.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** Both converters would draw an empty box for a character that a font lacks, and say nothing. */
function assignFonts(svg: string, { regular, bold, extra }: Fonts): string {
  const assign = (word: string): string => {
    const characters = Array.from(word);
    if (!characters.some((character) => lacks(regular, character) || lacks(bold, character))) return word;
    if (!extra || characters.some((character) => lacks(extra, character))) {
      throw new InputError(
        `The font for PNG and PDF cannot write ${quote(word)}. ` +
          "Give --font a .ttf, .otf or .ttc file that has these characters, or use --format svg.",
      );
    }
    return `<tspan font-family="'${escapeXml(extra.font.familyName ?? "")}'">${word}</tspan>`;
  };
  return svg.replace(TEXT, (_, tag, text) => tag + text.replace(/\P{ASCII}+/gu, assign));
}

let resvgReady: Promise<void> | undefined;

async function loadScene(svg: string, fonts: Fonts) {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  resvgReady ??= initWasm(readPackageFile("@resvg/resvg-wasm/index_bg.wasm"));
  await resvgReady;
  const fontBuffers = Object.values(fonts).flatMap((file) => (file ? [file.bytes] : []));
  return new Resvg(svg, { font: { fontBuffers }, fitTo: { mode: "zoom", value: PNG_ZOOM } });
}

async function withOutlinedText(svg: string, fonts: Fonts): Promise<string> {
  const scene = await loadScene(svg, fonts);
  const outlined = scene.toString();
  scene.free();
  return outlined;
}

async function toPng(svg: string, fonts: Fonts): Promise<Uint8Array> {
  const scene = await loadScene(svg, fonts);
  const image = scene.render();
  const png = image.asPng();
  image.free();
  scene.free();
  return png;
}

async function toPdf(svg: string, fonts: Fonts): Promise<Uint8Array> {
  const [{ default: PdfDocument }, { default: addSvg }] = await Promise.all([
    import("pdfkit"),
    import("svg-to-pdfkit"),
  ]);
  const pixels = /viewBox="0 0 (\S+) (\S+)"/.exec(svg)?.slice(1) ?? [];
  const pdf = new PdfDocument({ size: pixels.map((length) => Number(length) * POINTS_PER_PIXEL), margin: 0 });
  for (const [name, file] of Object.entries(fonts)) {
    if (file) pdf.registerFont(name, file.bytes, file.isCollection ? file.font.postscriptName : undefined);
  }
  // pdfkit would set right-to-left words in the wrong order.
  const drawing = /[\p{Script=Hebrew}\p{Script=Arabic}]/u.test(svg) ? await withOutlinedText(svg, fonts) : svg;
  addSvg(pdf, drawing, 0, 0, {
    fontCallback: (family, bold) => (family !== FONT_FAMILY ? "extra" : bold ? "bold" : "regular"),
  });
  pdf.end();
  return buffer(pdf);
}

/** The bytes of a figure's file. `font`, a TrueType or OpenType file, writes what the shipped font cannot. */
export async function convertSvg(svg: string, format: ImageFormat, font?: Uint8Array): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(svg);
  const fonts = {
    regular: await shippedFont("DejaVuSansCondensed"),
    bold: await shippedFont("DejaVuSansCondensed-Bold"),
    extra: font && openFont(font),
  };
  return (format === "png" ? toPng : toPdf)(assignFonts(svg, fonts), fonts);
}
