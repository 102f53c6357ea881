import fc from "fast-check";
import { expect, test } from "vitest";
import { packedIndex, packedSize } from "../../src/linalg/packed.js";
import { orderVariables } from "../../src/report/content/order.js";
import { mapStage } from "../../src/report/drawing/map-stage.js";
import { textWidth } from "../../src/report/drawing/text.js";

const SEEDED = { seed: 1, numRuns: 60 };

test("the order holds every variable once, and keeps each connected block together", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { minLength: 2, maxLength: 40 }), (blocks) => {
      const weights = new Float64Array(packedSize(blocks.length));
      blocks.forEach((block, i) => {
        for (let j = 0; j < i; j++) weights[packedIndex(i, j)] = block === blocks[j] ? 0.5 : 0;
      });
      const order = orderVariables(weights, blocks.length);
      expect(order.toSorted((a, b) => a - b)).toEqual([...blocks.keys()]);
      const runs = order.filter((variable, place) => blocks[variable] !== blocks[order[place - 1]]);
      expect(runs).toHaveLength(new Set(blocks).size);
    }),
    SEEDED,
  );
});

test("names on a map never overlap", () => {
  const share = fc.integer({ min: 0, max: 200 }).map((value) => value / 1000);
  const node = fc.record({ point: fc.tuple(share, share), text: fc.string({ minLength: 1, maxLength: 12 }) });
  fc.assert(
    fc.property(fc.array(node, { minLength: 30, maxLength: 80 }), (nodes) => {
      const stage = mapStage(nodes.map(({ point }) => point));
      const labels = [...stage.labels(nodes.map(({ text }, node) => ({ node, text })))];
      expect(labels.length).toBeGreaterThan(0);
      const apart = ([first, a], [second, b]) =>
        Math.abs(a.at[1] - b.at[1]) >= stage.fontSize ||
        2 * Math.abs(a.at[0] - b.at[0]) >= textWidth(nodes[first].text + nodes[second].text, stage.fontSize);
      expect(labels.every((label, at) => labels.slice(0, at).every((other) => apart(label, other)))).toBe(true);
    }),
    SEEDED,
  );
});
