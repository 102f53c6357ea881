import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { InputError, InterruptedError } from "../../src/errors.js";
import { fit, resultOfRun, sampleFit, startFit } from "../../src/fit.js";
import { resume } from "../../src/resume.js";
import { workersFrom } from "../../src/run/worker-lane.js";
import { commandLine } from "../../src/store/command-line.js";
import { decodeFit } from "../../src/store/decode.js";
import { encodeFit } from "../../src/store/encode.js";
import { BUILD, scratchFolder } from "../support/command.js";
import { SMALL, wine } from "../support/wine.js";

const WORKER = join(BUILD, "worker.js");
const workers = workersFrom(WORKER, 2);

/** Aborts once `sweeps` are done, as a mean over the chains. */
function abortAt(sweeps) {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: (progress) => progress.sweeps >= sweeps && controller.abort() };
}

describe("threads", () => {
  test.each(["joint", "adaptive-elastic-net", "ssvs", "gwishart"])(
    "%s is the same on one and on two",
    async (model) => {
      const options = { ...SMALL, model, chains: 3 };
      const one = await fit(wine, { ...options, threads: 1 }, workers);
      expect(await fit(wine, { ...options, threads: 2 }, workers)).toEqual(one);
      expect((await fit(wine, { ...options, seed: 99 })).groups).not.toEqual(one.groups);
    },
  );

  test("a run until converged stops at the same sweep on one and on two", async () => {
    const options = { group: "Class", columns: SMALL.columns };
    const one = await fit(wine, options);
    expect(one.diagnostics).toMatchObject({ converged: true, complete: true });
    expect(await fit(wine, options, workers)).toEqual(one);
  });
});

describe("aborting and resuming", () => {
  test.each([1, 2])("on %i threads, ten million draws give way to an abort, with the draws so far", async (threads) => {
    const controller = new AbortController();
    const onCheckpoint = async ({ posterior }) => posterior.chains[0].tally.count > 0 && controller.abort();
    const control = { threads, signal: controller.signal, onCheckpoint };
    const result = await fit(wine, { ...SMALL, draws: 10_000_000, ...control }, workers);
    expect(result.diagnostics.complete).toBe(false);
    expect(result.notes.join()).toMatch(/incomplete/);
    expect(result.groups[0].partialCorrelation.flat().every(Number.isFinite)).toBe(true);
  });

  test("an abort before the first draw rejects", async () => {
    await expect(fit(wine, { ...SMALL, signal: AbortSignal.abort() })).rejects.toThrow(InterruptedError);
  });

  test("a run until converged, stopped and saved after every segment, ends as one never stopped", async () => {
    const options = { ...SMALL, draws: undefined };
    let saved = startFit(wine, options);
    let stops = 0;
    for (; !saved.posterior.complete; stops++) {
      await sampleFit(saved, abortAt(0));
      saved = await decodeFit(await encodeFit(saved));
    }
    expect(stops).toBeGreaterThan(2);
    expect(resultOfRun(saved)).toEqual(await fit(wine, options));
  });

  test("extending a finished fit equals the longer run, and leaves the first as it was", async () => {
    const short = await fit(wine, SMALL);
    const before = structuredClone(short.posterior);
    expect(await resume(short, { draws: 700 })).toEqual(await fit(wine, { ...SMALL, draws: 700 }));
    expect(short.posterior).toEqual(before);
    await expect(resume(short, { draws: 100 })).rejects.toThrow(/already has 200 draws/);
  });

  test("a finished fit, resumed with no length, goes on only if it has not converged", async () => {
    const extended = await resume(await fit(wine, { ...SMALL, model: "ridge", draws: 20 }));
    const { draws } = extended.settings;
    expect(extended.diagnostics.converged).toBe(true);
    expect(commandLine(extended)).toContain(`--draws ${draws} `);
    const converged = await resume(extended, { draws: draws + 1001 });
    expect(await resume(converged)).toEqual(converged);
  });

  test("progress is one rising figure that ends at 1 with no time left", async () => {
    const seen = [];
    await fit(wine, { ...SMALL, onProgress: (progress) => seen.push(progress) }, workers);
    const fractions = seen.map((progress) => progress.fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toEqual({ phase: "sampling", fraction: 1, sweeps: 250, secondsLeft: 0 });
  });

  test("a callback that throws ends the run with its error", async () => {
    const onProgress = () => {
      throw new Error("from the callback");
    };
    await expect(fit(wine, { ...SMALL, onProgress }, workers)).rejects.toThrow("from the callback");
  });
});

describe("a crashed worker", () => {
  /** The real worker, but the first `crashes` segments that any copy of it gets end it. */
  function crashingWorkers(crashes) {
    const script = join(scratchFolder(), "crashing.mjs");
    writeFileSync(
      script,
      `import { mkdirSync } from "node:fs";
      import { parentPort } from "node:worker_threads";
      parentPort.on("message", ({ method }) => {
        for (let n = 0; method === "advance" && n < ${crashes}; n++) {
          if (mkdirSync(new URL("crash" + n, import.meta.url), { recursive: true })) process.exit(7);
        }
      });
      await import("${pathToFileURL(WORKER)}");`,
    );
    return workersFrom(script, 2);
  }

  test("is replaced, and the numbers do not change", async () => {
    expect(await fit(wine, SMALL, crashingWorkers(2))).toEqual(await fit(wine, SMALL));
  });

  test("stops the run with the cause when it keeps crashing", async () => {
    await expect(fit(wine, SMALL, crashingWorkers(100))).rejects.toThrow(/crashed 3 times on chain \d.*exitCode: `7`/);
  });
});

describe("options", () => {
  test.each([
    [{ grup: "Class" }, /Unknown option "grup"/],
    [{ ...SMALL, draws: -1 }, /"draws"/],
    [{ ...SMALL, thin: 500 }, /records nothing/],
    [{ ...SMALL, showVariables: ["Sugar"] }, /Sugar/],
    [{ ...SMALL, onlyChain: 3 }, /no chain 3/],
    [{ group: "Class", onlyChain: 1 }, /needs --draws/],
  ])("%j is refused before sampling", (options, message) => {
    expect(() => startFit(wine, options)).toThrow(message);
    expect(() => startFit(wine, options)).toThrow(InputError);
  });

  test("a result prints as its summary alone", async () => {
    const result = await fit(wine, SMALL);
    expect(result.posterior.chains).toHaveLength(2);
    expect(Object.keys(JSON.parse(JSON.stringify(result)))).not.toContain("posterior");
  });
});
