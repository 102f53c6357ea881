import type { Pair } from "../../posterior/summary.js";
import { pairName } from "../../wording.js";
import { signed } from "../format.js";
import { FAINT, INK, MUTED, PAPER, type SignColors } from "../theme.js";
import { type Drawing, type Point, pixel, type Target } from "./drawing.js";
import type { LegendItem } from "./sheet.js";
import type { Label, Stage } from "./stage.js";
import { shorten } from "./text.js";

export interface Network {
  stage: Stage;
  /** One for each of the stage's nodes. */
  names: string[];
  edges: { pair: Pair; estimate: number }[];
  colors: SignColors;
  /** Variables that cannot be estimated here; they are drawn hollow. */
  absent?: Set<string>;
  /** A variable whose edges stand out from the rest. */
  focus?: string;
  /** Every edge is a finding, so weak ones do not recede. */
  solid?: boolean;
}

/** The scale is absolute, so a value looks the same in every picture of a fit. */
function thickness(estimate: number, stage: Stage): number {
  return pixel(stage.pen * (0.6 + 8 * Math.abs(estimate)));
}

/** Weak edges recede, or a dense network would hide its strong ones. */
function opacity(estimate: number): string {
  return Math.min(0.9, 0.15 + 2.8 * Math.abs(estimate)).toFixed(2);
}

export function networkLegend(stage: Stage, colors: SignColors, positive: string, negative: string): LegendItem[] {
  return [
    { label: positive, color: colors.positive },
    { label: negative, color: colors.negative, mark: "dashed" },
    ...[0.2, 0.5].map((size) => ({ label: String(size), color: MUTED, thickness: thickness(size, stage) })),
  ];
}

function distanceToCurve([x, y]: Point, [start, control, end]: Point[]): number {
  const steps = Math.ceil(Math.hypot(end[0] - start[0], end[1] - start[1]) / 5) + 8;
  let nearest = Infinity;
  for (let step = 0; step <= steps; step++) {
    const t = step / steps;
    const along = (axis: number) => (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * end[axis];
    nearest = Math.min(nearest, (along(0) - x) ** 2 + (along(1) - y) ** 2);
  }
  return Math.sqrt(nearest);
}

function Name({ label, text, color }: { label: Label; text: string; color: string }) {
  const { at, rotation, anchor, backing } = label;
  return (
    <g transform={`translate(${at.map(pixel)}) rotate(${pixel(rotation)})`}>
      {backing && (
        <rect
          x={pixel(-backing / 2)}
          y={-6}
          width={pixel(backing)}
          height={12}
          rx={3}
          fill={PAPER}
          fill-opacity={0.8}
        />
      )}
      <text y={4} text-anchor={anchor} fill={color}>
        {text}
      </text>
    </g>
  );
}

export function drawNetwork({ stage, names, edges, colors, absent, focus, solid }: Network): Drawing {
  const nodeOf = new Map(names.map((name, node) => [name, node]));
  const hasFocus = focus !== undefined && nodeOf.has(focus);
  const curves = edges
    .map((edge) => {
      const [first, second] = edge.pair.map((name) => nodeOf.get(name) as number);
      const path = [stage.points[first], stage.bend(first, second), stage.points[second]];
      return { ...edge, nodes: [first, second], path, faded: hasFocus && !edge.pair.includes(focus) };
    })
    .sort((a, b) => Number(b.faded) - Number(a.faded) || Math.abs(a.estimate) - Math.abs(b.estimate));

  const strengths = names.map(() => 0);
  for (const { nodes, estimate, faded } of curves) {
    for (const node of faded ? [] : nodes) strengths[node] += Math.abs(estimate);
  }
  if (hasFocus) strengths[nodeOf.get(focus) as number] = Infinity;
  const byStrength = names
    .map((name, node) => ({ node, text: shorten(name), idle: strengths[node] === 0 }))
    .sort((a, b) => strengths[b.node] - strengths[a.node]);
  const labels = stage.labels(byStrength);

  function targetAt(point: Point): Target | undefined {
    const node = stage.points.findIndex(([x, y]) => Math.hypot(x - point[0], y - point[1]) <= stage.nodeRadius + 2);
    if (node >= 0) return { text: names[node], variable: names[node] };
    let [nearest, reach] = [undefined as Target | undefined, 7];
    for (const { path, pair, estimate, faded } of curves) {
      const distance = faded ? Infinity : distanceToCurve(point, path);
      if (distance <= reach) [nearest, reach] = [{ text: `${pairName(pair)}: ${signed(estimate)}`, pair }, distance];
    }
    return nearest;
  }

  const body = (
    <>
      <g class="edges" fill="none">
        {curves.map(({ nodes, path, estimate, faded }) => (
          <path
            key={nodes.join()}
            d={`M${path[0].map(pixel)}Q${path[1].map(pixel)} ${path[2].map(pixel)}`}
            stroke={estimate < 0 ? colors.negative : colors.positive}
            stroke-width={thickness(estimate, stage)}
            stroke-opacity={faded ? 0.06 : solid || hasFocus ? 0.9 : opacity(estimate)}
            stroke-dasharray={estimate < 0 ? `${pixel(8 * stage.pen)} ${pixel(3 * stage.pen)}` : undefined}
          />
        ))}
      </g>
      <g class="nodes">
        {stage.points.map(([x, y], node) => {
          const color = strengths[node] === 0 ? FAINT : labels.has(node) ? INK : "#98a2ad";
          const fill = absent?.has(names[node]) ? PAPER : color;
          return (
            <circle
              key={names[node]}
              cx={pixel(x)}
              cy={pixel(y)}
              r={pixel(stage.nodeRadius)}
              fill={fill}
              stroke={color}
            />
          );
        })}
      </g>
      <g class="names" font-size={stage.fontSize}>
        {byStrength.map(({ node, text }) => {
          const label = labels.get(node);
          return label && <Name key={node} label={label} text={text} color={strengths[node] > 0 ? INK : "#7c8691"} />;
        })}
      </g>
    </>
  );
  return { width: stage.width, height: stage.height, body, targetAt };
}
