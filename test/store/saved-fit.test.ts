import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { InputError } from "../../src/errors.js";
import { fit } from "../../src/fit.js";
import { loadFit, saveFit } from "../../src/node/fit-files.js";
import { summariseFit } from "../../src/result.js";
import { resume } from "../../src/resume.js";
import { decodeFit } from "../../src/store/decode.js";
import { encodeFit } from "../../src/store/encode.js";
import { decodeNpy, encodeNpy } from "../../src/store/npy.js";
import { chainGraphRows } from "../support/chain-graph.js";
import { ROOT, scratchFolder, WINE } from "../support/command.js";
import { SMALL, wine } from "../support/wine.js";

const result = await fit(wine, { ...SMALL, draws: 120, fdr: 0.2 });
const bytes = await encodeFit(result);

test("every kind of array survives .npy, views into larger buffers too", async () => {
  const kinds = [
    fc.float64Array,
    fc.float32Array,
    fc.uint32Array,
    fc.int32Array,
    fc.uint16Array,
    fc.uint8Array,
    fc.int8Array,
  ];
  const property = fc.asyncProperty(fc.oneof(...kinds.map((kind) => kind())), async (whole) => {
    const array = whole.subarray(1);
    expect(decodeNpy(await new Blob(encodeNpy(array)).arrayBuffer())).toEqual(array);
  });
  await fc.assert(property, { seed: 1 });
});

test("a fit comes back whole, with its summary options", async () => {
  const saved = await decodeFit(bytes);
  expect(saved.posterior).toEqual(result.posterior);
  expect(summariseFit(saved)).toEqual(result);
  expect(summariseFit(saved, { fdr: 0.01 }).settings.fdr).toBe(0.01);
});

test("latent columns come back whole, from a number of entries that does not grow with them", async () => {
  const entries = [];
  for (const p of [3, 8]) {
    const rows = chainGraphRows({ rows: 60, p }).map((row, r) =>
      Object.fromEntries(Object.entries(row).map(([name, x], j) => [name, r === j ? null : j % 2 ? Math.round(x) : x])),
    );
    const latent = await fit(rows, { model: "lasso", chains: 1, warmup: 2, draws: 5 });
    expect(latent.posterior.problem.dataset.groups[0].latent.columns).toHaveLength(p);
    const file = await encodeFit(latent);
    expect((await decodeFit(file)).posterior).toEqual(latent.posterior);
    entries.push(Object.keys(unzipSync(file)).length);
  }
  expect(entries[1]).toBe(entries[0]);
});

test("a changed byte is either refused or harmless", async () => {
  const original = await decodeFit(bytes);
  let refused = 0;
  const damage = fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.integer({ min: 1, max: 255 }));
  const property = fc.asyncProperty(damage, async ([at, flip]) => {
    const outcome = await decodeFit(bytes.with(at, bytes[at] ^ flip)).catch((error) => error);
    if (outcome instanceof InputError) refused++;
    return outcome instanceof InputError || isDeepStrictEqual(outcome, original);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(refused).toBeGreaterThan(12);
});

test.each([0.01, 0.5, 0.999])("a file cut to %f of its length is called damaged", async (share) => {
  await expect(decodeFit(bytes.slice(0, share * bytes.length), "a.zip")).rejects.toThrow(/a\.zip is damaged/);
});

test("a newer format, and files of other kinds, get their own messages", async () => {
  const entries = unzipSync(bytes);
  const manifest = { ...JSON.parse(strFromU8(entries["manifest.json"])), formatVersion: 2, diffnetVersion: "9.0.0" };
  const newer = zipSync({ ...entries, "manifest.json": strToU8(JSON.stringify(manifest)) });
  await expect(decodeFit(newer)).rejects.toThrow(/newer diffnet \(9\.0\.0, format 2\)/);
  for (const other of [readFileSync(WINE), zipSync({ "a.txt": strToU8("a") }), new Uint8Array()]) {
    await expect(decodeFit(other)).rejects.toThrow(/not a saved fit/);
  }
});

test("NumPy opens every array, and finds the summary's matrices", async () => {
  const path = join(scratchFolder(), "fit.zip");
  await saveFit(path, result);
  const script = `
import json, sys, numpy
fit = numpy.load(sys.argv[1])
arrays = {name: fit[name] for name in fit.files}
names = ["partial_correlation", "precision", "inclusion", "difference_probability"]
print(json.dumps({"variables": json.loads(fit["manifest.json"])["variables"], **{n: arrays[n].tolist() for n in names}}))`;
  expect(JSON.parse(execFileSync("/usr/bin/python3", ["-c", script, path], { encoding: "utf8" }))).toEqual({
    variables: result.variables,
    partial_correlation: result.groups.map((group) => group.partialCorrelation),
    precision: result.groups.map((group) => group.precisionMean),
    inclusion: result.groups.map((group) => group.inclusion),
    difference_probability: result.comparisons.map((comparison) => comparison.probability),
  });
});

test("the fit saved in format 1 opens to the numbers that it was saved with, and can be extended", async () => {
  const saved = await loadFit(join(ROOT, "test/fixtures/fit-format-1.zip"));
  const expected = JSON.parse(readFileSync(join(ROOT, "test/fixtures/fit-format-1.json"), "utf8"));
  const summary = summariseFit(saved);
  expect(summary.groups.map((group) => group.partialCorrelation)).toEqual(expected.partialCorrelation);
  expect(summary.comparisons.map((comparison) => comparison.probability)).toEqual(expected.probability);
  expect((await resume(saved, { draws: 300 })).settings.draws).toBe(300);
});
