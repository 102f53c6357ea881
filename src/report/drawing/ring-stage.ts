import { FONT_SIZE } from "../theme.js";
import type { Point } from "./drawing.js";
import type { Label, Stage } from "./stage.js";

/** Beyond this, a ring with every name on it is wider than a page. */
export const LARGEST_RING = 150;

/** Nodes round a circle, at `places` out of `slots`. Every name fits, and no edge crosses a node or a name. */
export function ringStage(places: number[], slots: number, labelWidth: number): Stage {
  const radius = Math.max(118 + 1.3 * slots, 2.05 * slots);
  const spacing = (2 * Math.PI * radius) / slots;
  const nodeRadius = Math.min(6, spacing / 4);
  const fontSize = slots > 60 ? 11 : FONT_SIZE;
  const reach = radius + nodeRadius + 5;
  const room = (labelWidth * fontSize) / FONT_SIZE;
  const level = slots <= 18 || room < 0.7 * spacing;
  const centre: Point = [Math.max(190, reach + room), reach + (level ? 20 : room)];
  const around = (angle: number, distance: number): Point => [
    centre[0] + distance * Math.sin(angle),
    centre[1] - distance * Math.cos(angle),
  ];
  // The half step puts two nodes side by side at the top, so that their names run apart.
  const angles = places.map((place) => (2 * Math.PI * (place + 0.5)) / slots);

  function label(angle: number): Label {
    const anchor = angle < Math.PI ? "start" : "end";
    const [x, y] = around(angle, reach);
    if (!level) return { at: [x, y], anchor, rotation: (angle * 180) / Math.PI + (anchor === "start" ? -90 : 90) };
    if (Math.abs(angle - Math.PI) < 1e-6) return { at: [x, y + 9], anchor: "middle", rotation: 0 };
    return { at: [x, y - 4 * Math.cos(angle)], anchor, rotation: 0 };
  }

  return {
    width: 2 * centre[0],
    height: 2 * centre[1],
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
