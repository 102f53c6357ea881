import { csvChunks } from "../../export/csv.js";
import type { FigureTable } from "../figures/figure.js";
import { PNG_ZOOM } from "../theme.js";

export function download(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  // Some browsers read the blob only after their save dialog has closed.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

export function csvBlob({ columns, rows }: FigureTable): Blob {
  return new Blob([...csvChunks([columns, ...rows])], { type: "text/csv" });
}

export function svgBlob(svg: string): Blob {
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function pngBlob(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgBlob(svg)) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_ZOOM * image.width, PNG_ZOOM * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
