import type { ComponentChildren } from "preact";
import type { Pair } from "../../posterior/summary.js";

export type Point = [number, number];

/** What a reader points at: its description, and what choosing it chooses. */
export interface Target {
  text: string;
  pair?: Pair;
  groups?: Pair;
  variable?: string;
}

/** SVG elements in a box whose top left corner is the origin. */
export interface Drawing {
  width: number;
  height: number;
  body: ComponentChildren;
  targetAt?: (point: Point) => Target | undefined;
}

/** Tenths of a pixel are finer than any print, and keep files small. */
export function pixel(length: number): number {
  return Math.round(length * 10) / 10;
}

/** Drawings in rows of `columns`. */
export function arrange(drawings: Drawing[], columns: number, gap = 16): Drawing {
  const rowHeight = Math.max(0, ...drawings.map(({ height }) => height)) + gap;
  const lefts = [0];
  for (let column = 0; column < Math.min(columns, drawings.length); column++) {
    const widths = drawings.filter((_, index) => index % columns === column).map(({ width }) => width);
    lefts.push(lefts[column] + Math.max(...widths) + gap);
  }
  return {
    width: lefts[lefts.length - 1] - gap,
    height: Math.ceil(drawings.length / columns) * rowHeight - gap,
    body: drawings.map(({ body }, index) => {
      const shift = `translate(${pixel(lefts[index % columns])},${pixel(Math.floor(index / columns) * rowHeight)})`;
      return (
        <g key={shift} transform={shift}>
          {body}
        </g>
      );
    }),
  };
}

const CAPTION_HEIGHT = 20;

/** One panel of several, under its name. */
export function captioned(drawing: Drawing, caption: string, left = 0): Drawing {
  return {
    width: drawing.width,
    height: drawing.height + CAPTION_HEIGHT,
    body: (
      <>
        <text x={pixel(left)} y={13} font-weight="bold">
          {caption}
        </text>
        <g transform={`translate(0,${CAPTION_HEIGHT})`}>{drawing.body}</g>
      </>
    ),
  };
}
