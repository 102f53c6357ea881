import { FAINT, INK, MUTED, PAPER, type SignColors } from "../theme.js";
import { type Drawing, type Point, pixel, type Target } from "./drawing.js";
import { shorten, widestText } from "./text.js";

export interface HeatMap {
  /** Of the rows and the columns alike. */
  names: string[];
  value: (row: number, column: number) => number | null;
  /** The value of full colour; a signed map runs down to its negative. */
  limit: number;
  /** A map without a negative colour starts at zero. */
  colors: Pick<SignColors, "positive"> & Partial<SignColors>;
  format: (value: number) => string;
  /** A small map whose squares all hold their numbers needs no colour bar. */
  compact?: boolean;
  target: (row: number, column: number) => Target;
}

const SHADES = 20;
const MOST_NAMED = 75;
/** Squares of a large map are at least three pixels wide, or a lone strong pair could not be seen. */
const MOST_SQUARES = 170;
const LARGE_MAP = 510;
const BAR = { width: 160, height: 9, room: 40 };

/** How many variables share a row of squares. */
export function blockSize(variables: number): number {
  return Math.ceil(variables / MOST_SQUARES);
}

export function hasNames(variables: number): boolean {
  return variables <= MOST_NAMED;
}

/** The pair that a square shows: the strongest of its block. */
function strongestIn(
  { names, value }: HeatMap,
  y: number,
  x: number,
): { row: number; column: number; value: number } | null {
  const block = blockSize(names.length);
  let strongest = null;
  for (let row = y * block; row < Math.min((y + 1) * block, names.length); row++) {
    for (let column = x * block; column < Math.min((x + 1) * block, names.length); column++) {
      const found = row === column ? null : value(row, column);
      if (found !== null && (!strongest || Math.abs(found) > Math.abs(strongest.value))) {
        strongest = { row, column, value: found };
      }
    }
  }
  return strongest;
}

function paint({ colors }: HeatMap, shade: number | null) {
  if (shade === null) return { fill: FAINT, "fill-opacity": 0.55 };
  return { fill: shade < 0 ? colors.negative : colors.positive, "fill-opacity": Math.abs(shade) / SHADES };
}

function ColorBar({ map }: { map: HeatMap }) {
  const lowest = map.colors.negative ? -SHADES : 0;
  const shades = Array.from({ length: SHADES - lowest + 1 }, (_, index) => lowest + index);
  const step = Math.floor(BAR.width / shades.length) + 1;
  const ticks = map.colors.negative ? [lowest, 0, SHADES] : [0, SHADES];
  return (
    <>
      {shades.map((shade, index) => (
        <rect key={shade} x={index * step} width={step} height={BAR.height} {...paint(map, shade)} />
      ))}
      <rect width={shades.length * step} height={BAR.height} fill="none" stroke={FAINT} />
      {ticks.map((shade) => (
        <text
          key={shade}
          x={(shade - lowest + 0.5) * step}
          y={BAR.height + 13}
          text-anchor="middle"
          font-size={11}
          fill={MUTED}
        >
          {map.format((shade / SHADES) * map.limit)}
        </text>
      ))}
    </>
  );
}

function Names({ labels, side, fontSize }: { labels: string[]; side: number; fontSize: number }) {
  const middles = labels.map((_, index) => pixel((index + 0.5) * side + fontSize / 3));
  return (
    <g font-size={fontSize} text-anchor="end">
      {middles.map((middle, index) => (
        <g key={middle}>
          <text x={-5} y={middle}>
            {labels[index]}
          </text>
          <text transform={`translate(${middle},${labels.length * side + 5}) rotate(-90)`}>{labels[index]}</text>
        </g>
      ))}
    </g>
  );
}

function squareSide({ names, compact }: HeatMap, count: number): number {
  if (compact) return count > 5 ? 30 : 44;
  return hasNames(names.length) ? Math.max(11, Math.min(40, Math.floor(390 / count))) : Math.round(LARGE_MAP / count);
}

export function drawHeatMap(map: HeatMap): Drawing {
  const count = Math.ceil(map.names.length / blockSize(map.names.length));
  const named = hasNames(map.names.length);
  const side = squareSide(map, count);
  const size = count * side;
  const fontSize = Math.min(11, side - 1.5);
  const labels = named ? map.names.map((name) => shorten(name)) : [];
  const labelRoom = named ? Math.ceil(widestText(labels, fontSize)) + 6 : 0;
  const left = Math.max(labelRoom, 14);

  // One path for each shade, not one element for each square: a large map has tens of thousands.
  const paths = new Map<number | null, string>();
  const numbers = [];
  for (let y = 0; y < count; y++) {
    for (let x = 0; x < count; x++) {
      const square = strongestIn(map, y, x);
      const shade = square && Math.round(SHADES * Math.max(-1, Math.min(1, square.value / map.limit)));
      if (shade !== 0) paths.set(shade, `${paths.get(shade) ?? ""}M${x * side} ${y * side}h${side}v${side}h-${side}z`);
      if (square && side >= 28 && (shade !== 0 || map.compact)) {
        const fill = Math.abs(shade ?? 0) >= 0.75 * SHADES ? PAPER : INK;
        numbers.push(
          <text x={(x + 0.5) * side} y={(y + 0.5) * side + 3.5} fill={fill}>
            {map.format(square.value)}
          </text>,
        );
      }
    }
  }

  function targetAt([x, y]: Point): Target | undefined {
    const [column, row] = [Math.floor((x - left) / side), Math.floor(y / side)];
    const square = Math.min(column, row) >= 0 && strongestIn(map, row, column);
    if (!square) return undefined;
    const target = map.target(square.row, square.column);
    return { ...target, text: `${target.text}: ${map.format(square.value)}` };
  }

  const body = (
    <g transform={`translate(${left},0)`}>
      {Array.from(paths, ([shade, path]) => (
        <path key={String(shade)} d={path} {...paint(map, shade)} />
      ))}
      <rect width={size} height={size} fill="none" stroke={FAINT} />
      <g font-size={side >= 36 ? 11 : 9.5} text-anchor="middle">
        {numbers}
      </g>
      <Names labels={labels} side={side} fontSize={fontSize} />
      <g transform={`translate(0,${size + labelRoom + 12})`}>{!map.compact && <ColorBar map={map} />}</g>
    </g>
  );
  return {
    width: Math.max(left + size, left + BAR.width + 30, 340),
    height: size + labelRoom + (map.compact ? 0 : BAR.room),
    body,
    targetAt,
  };
}
