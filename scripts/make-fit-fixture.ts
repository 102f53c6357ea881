// Saves a small fit in the current format for the tests: npx tsx scripts/make-fit-fixture.ts
// Once a format has been released its fixture is never remade, since it proves that users' files still open.
import { writeFile } from "node:fs/promises";
import { fit } from "../src/fit.js";
import { saveFit } from "../src/node/fit-files.js";
import { readTable } from "../src/node/table-files.js";
import { FORMAT_VERSION } from "../src/store/manifest.js";

const options = { group: "Class", groups: [1, 2], columns: ["2:5"], chains: 2, warmup: 100, draws: 100 };
const result = await fit(await readTable("examples/wine.csv"), options);
const stem = `test/fixtures/fit-format-${FORMAT_VERSION}`;
await saveFit(`${stem}.zip`, result);
const expected = {
  partialCorrelation: result.groups.map((group) => group.partialCorrelation),
  probability: result.comparisons.map((comparison) => comparison.probability),
};
await writeFile(`${stem}.json`, `${JSON.stringify(expected)}\n`);
