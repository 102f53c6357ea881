import { FONT_SIZE } from "../theme.js";
import type { Point } from "./drawing.js";
import type { Label, Stage } from "./stage.js";

/** Beyond this, a ring with every name on it is wider than a page. */
export const LARGEST_RING = 150;

/** Narrower than this, a figure's title and legend would not fit. */
const LEAST_WIDTH = 380;

/**
 * Nodes round a circle that has one slot for each of `labelWidths`, at the slots `places`.
 * Every name fits, and no edge crosses a node or a name.
 */
export function ringStage(places: number[], labelWidths: number[]): Stage {
  const slots = labelWidths.length;
  const radius = Math.max(120, Math.min(215, 80 + 5.5 * slots), 2.05 * slots);
  const spacing = (2 * Math.PI * radius) / slots;
  const nodeRadius = Math.min(6, spacing / 4);
  const fontSize = slots > 60 ? 11 : FONT_SIZE;
  const reach = radius + nodeRadius + 5;
  const widths = labelWidths.map((width) => (width * fontSize) / FONT_SIZE);
  const level = slots <= 18 || Math.max(...widths) < 0.7 * spacing;
  // The half step puts two nodes side by side at the top, so that their names run apart.
  const slotAngles = widths.map((_, slot) => (2 * Math.PI * (slot + 0.5)) / slots);
  const angles = places.map((place) => slotAngles[place]);

  const labelEnds = slotAngles.map((angle, slot): Point => {
    const [across, down] = [Math.sin(angle), -Math.cos(angle)];
    if (!level) return [across * (reach + widths[slot]), down * (reach + widths[slot])];
    return [across * reach + Math.sign(across) * widths[slot], down * (reach + 12)];
  });
  const extent = (axis: number, sign: number) => Math.max(40, ...labelEnds.map((end) => sign * end[axis])) + 8;
  const spare = Math.max(0, LEAST_WIDTH - extent(0, -1) - extent(0, 1)) / 2;
  const centre: Point = [extent(0, -1) + spare, extent(1, -1)];
  const around = (angle: number, distance: number): Point => [
    centre[0] + distance * Math.sin(angle),
    centre[1] - distance * Math.cos(angle),
  ];

  function label(angle: number): Label {
    const anchor = angle < Math.PI ? "start" : "end";
    const [x, y] = around(angle, reach);
    if (!level) return { at: [x, y], anchor, rotation: (angle * 180) / Math.PI + (anchor === "start" ? -90 : 90) };
    if (Math.abs(angle - Math.PI) < 1e-6) return { at: [x, y + 9], anchor: "middle", rotation: 0 };
    return { at: [x, y - 4 * Math.cos(angle)], anchor, rotation: 0 };
  }

  return {
    width: centre[0] + extent(0, 1) + spare,
    height: centre[1] + extent(1, 1),
    nodeRadius,
    fontSize,
    pen: slots > 40 ? 0.7 : 1,
    points: angles.map((angle) => around(angle, radius)),
    bend(first, second) {
      const turn = angles[second] - angles[first];
      const shortTurn = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
      // The square root gives even neighbours an arc that can be seen.
      return around(angles[first] + shortTurn / 2, radius * (1 - Math.sqrt(Math.abs(shortTurn) / Math.PI)));
    },
    labels: (wanted) => new Map(wanted.map(({ node }) => [node, label(angles[node])])),
  };
}
