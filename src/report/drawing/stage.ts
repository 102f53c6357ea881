import type { Point } from "./drawing.js";

export interface Label {
  at: Point;
  anchor: "start" | "middle" | "end";
  /** Degrees. */
  rotation: number;
  /** The width of a pale patch behind a centred name that lies on edges. */
  backing?: number;
}

/** Where a network's nodes, edges and names go. Nodes are numbered as they were given to the stage. */
export interface Stage {
  width: number;
  height: number;
  nodeRadius: number;
  fontSize: number;
  /** Scales every edge's thickness. */
  pen: number;
  points: Point[];
  /** The control point of the quadratic curve between two nodes. */
  bend: (first: number, second: number) => Point;
  /** Places for as many names as fit, given the most important first. */
  labels: (wanted: { node: number; text: string }[]) => Map<number, Label>;
}
