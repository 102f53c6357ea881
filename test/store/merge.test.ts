import { expect, test } from "vitest";
import { fit } from "../../src/fit.js";
import { summariseFit } from "../../src/result.js";
import { mergeFits } from "../../src/store/merge.js";
import { SMALL, wine } from "../support/wine.js";

const options = { ...SMALL, chains: 3 };
const shard = (onlyChain, changes = {}) => fit(wine, { ...options, onlyChain, ...changes });
const [first, second, third] = [await shard(1), await shard(2), await shard(3)];

test("shards merge, in any order, to the numbers of a local run", async () => {
  expect(summariseFit(mergeFits([third, first, second]))).toEqual(await fit(wine, options));
});

test("missing and duplicate shards are named", () => {
  expect(() => mergeFits([first, third, first], ["a", "b", "c"])).toThrow(
    /Chain 1 is duplicated, in a and c.*Chain 2 is missing/,
  );
});

test.each([
  [{ seed: 5 }, "seed"],
  [{ draws: 300 }, "draws"],
  [{ columns: ["3:7"] }, "data"],
  [{ model: "ssvs" }, "model"],
])("a shard made with %j is named as foreign, wherever it stands", async (changes, what) => {
  const foreign = await shard(1, changes);
  expect(() => mergeFits([foreign, second, third], ["odd", "b", "c"])).toThrow(`odd differs from b in its ${what}`);
});
