import type { Point } from "./drawing.js";
import type { Label, NodeName, Stage } from "./stage.js";
import { textWidth } from "./text.js";

const SIZE: Point = [960, 800];
const MARGIN: Point = [50, 14];
const FONT_SIZE = 11;
const NODE_RADIUS = 2.6;
/** More names than this would hide the edges. */
const MOST_LABELS = 60;

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function boxAround([x, y]: Point, width: number, height: number): Box {
  return { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
}

/** Each name takes the side of its node that hides the fewest other nodes; a name with no free side is left off. */
function placeLabels(points: Point[], wanted: NodeName[]): Map<number, Label> {
  const nodes = points.map((point) => boxAround(point, 2 * NODE_RADIUS, 2 * NODE_RADIUS));
  const taken: Box[] = [];
  const labels = new Map<number, Label>();
  for (const { node, text, idle } of wanted) {
    if (labels.size === MOST_LABELS || (idle && wanted.length > MOST_LABELS)) break;
    if (taken.some((box) => overlap(box, nodes[node]))) continue;
    const [x, y] = points[node];
    const width = textWidth(text, FONT_SIZE);
    const aside = width / 2 + NODE_RADIUS + 3;
    const sides: Point[] = [
      [x + aside, y],
      [x - aside, y],
      [x, y - FONT_SIZE],
      [x, y + FONT_SIZE],
    ];
    const [best] = sides
      .map((at) => ({ at, box: boxAround(at, width + 4, FONT_SIZE + 3) }))
      .filter(({ box }) => box.left >= 0 && box.right <= SIZE[0] && !taken.some((other) => overlap(box, other)))
      .map((side) => ({ ...side, hidden: nodes.filter((other) => overlap(side.box, other)).length }))
      .sort((a, b) => a.hidden - b.hidden);
    if (!best) continue;
    taken.push(best.box, nodes[node]);
    labels.set(node, { at: best.at, anchor: "middle", rotation: 0, backing: width });
  }
  return labels;
}

/** Nodes at given positions in the unit square, joined by straight lines. */
export function mapStage(unitPoints: Point[]): Stage {
  const points = unitPoints.map(
    (point) => point.map((share, axis) => MARGIN[axis] + share * (SIZE[axis] - 2 * MARGIN[axis])) as Point,
  );
  return {
    width: SIZE[0],
    height: SIZE[1],
    nodeRadius: NODE_RADIUS,
    fontSize: FONT_SIZE,
    pen: 0.5,
    points,
    bend: (first, second) => [(points[first][0] + points[second][0]) / 2, (points[first][1] + points[second][1]) / 2],
    labels: (wanted) => placeLabels(points, wanted),
  };
}
