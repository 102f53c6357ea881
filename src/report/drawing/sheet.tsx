import { FONT_FAMILY, FONT_SIZE, INK, MUTED, PAPER } from "../theme.js";
import type { Drawing } from "./drawing.js";
import { textWidth, wrap } from "./text.js";

export interface LegendItem {
  label: string;
  color: string;
  mark?: "line" | "dashed" | "dot" | "ring";
  /** Of a line. */
  thickness?: number;
}

export interface Heading {
  title?: string;
  subtitle?: string;
  legend?: LegendItem[];
}

const PADDING = 12;
const TITLE_SIZE = 15;
const LINE_HEIGHT = 18;
const MARK_WIDTH = 24;

function LegendMark({ color, mark = "line", thickness = 2.5 }: LegendItem) {
  if (mark === "dot" || mark === "ring") {
    return <circle cx={MARK_WIDTH - 6} r={4} fill={mark === "dot" ? color : PAPER} stroke={color} stroke-width={1.5} />;
  }
  const dashes = mark === "dashed" ? "6 3" : undefined;
  return <line x1={0} x2={MARK_WIDTH} stroke={color} stroke-width={thickness} stroke-dasharray={dashes} />;
}

function drawLegend(items: LegendItem[], width: number): Drawing {
  let x = 0;
  let y = LINE_HEIGHT / 2 + 4;
  const body = items.map((item) => {
    const itemWidth = MARK_WIDTH + 6 + textWidth(item.label);
    if (x > 0 && x + itemWidth > width) [x, y] = [0, y + LINE_HEIGHT];
    const left = Math.round(x);
    x += itemWidth + 14;
    return (
      <g key={item.label} transform={`translate(${left},${y})`}>
        <LegendMark {...item} />
        <text x={MARK_WIDTH + 6} y={4} fill={MUTED}>
          {item.label}
        </text>
      </g>
    );
  });
  return { width, height: items.length > 0 ? y + LINE_HEIGHT / 2 : 0, body };
}

/** A drawing with its title above and its legend below, as one SVG that stands on its own. */
export function Sheet({ drawing, title = "", subtitle = "", legend = [] }: Heading & { drawing: Drawing }) {
  const lines = [
    // Bold type runs about an eighth wider.
    ...wrap(title, drawing.width, TITLE_SIZE * 1.13).map((text) => ({ text, isTitle: true })),
    ...wrap(subtitle, drawing.width, FONT_SIZE).map((text) => ({ text, isTitle: false })),
  ];
  const top = PADDING + (lines.length > 0 ? lines.length * LINE_HEIGHT + 6 : 0);
  const key = drawLegend(legend, drawing.width);
  const width = Math.ceil(drawing.width + 2 * PADDING);
  const height = Math.ceil(top + drawing.height + key.height + PADDING);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT_FAMILY}
      font-size={FONT_SIZE}
      fill={INK}
      role="img"
      aria-label={title}
    >
      <rect width={width} height={height} fill={PAPER} />
      {lines.map(({ text, isTitle }, line) => (
        <text
          key={text}
          x={PADDING}
          y={PADDING + 12 + line * LINE_HEIGHT}
          {...(isTitle ? { "font-size": TITLE_SIZE, "font-weight": "bold" } : { fill: MUTED })}
        >
          {text}
        </text>
      ))}
      <g class="drawing" transform={`translate(${PADDING},${top})`}>
        {drawing.body}
      </g>
      <g transform={`translate(${PADDING},${top + drawing.height})`}>{key.body}</g>
    </svg>
  );
}
