import type { Point } from "./drawing.js";

export interface Label {
  at: Point;
  anchor: "start" | "middle" | "end";
  /** Degrees. */
  rotation: number;
  /** The width of a pale patch behind a centred name that lies on edges. */
  backing?: number;
}

export interface NodeName {
  node: number;
  text: string;
  /** The node has no edge in view, so its name is the first to go where room is short. */
  idle?: boolean;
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
  labels: (wanted: NodeName[]) => Map<number, Label>;
}
