import fc from "fast-check";
import { expect, test } from "vitest";
import { roleOf, withGroup, withRole } from "../../src/app/column-roles.js";
import { inspect } from "../../src/app/engine/inspect.js";
import { chainGraphRows } from "../support/chain-graph.js";

const NAMES = ["number", "site", "v0", "v1", "v2", "v3"];
const lines = chainGraphRows({ rows: 60, p: 4 }).map((row, at) => [
  at + 1,
  ["north", "east", "coast"][at % 3],
  ...Object.values(row),
]);
const files = [{ file: new File([[NAMES, ...lines].join("\n")], "rows.csv"), role: "data" }];

async function rolesOf(data) {
  const { unused, check } = await inspect({ files, reading: {}, data, model: {} });
  return { check, roles: NAMES.map((name) => roleOf(name, data, new Set(unused))) };
}

test("a row number starts left out, and a category that became indicators is still a variable", async () => {
  expect((await rolesOf({})).roles).toEqual(["ignored", ...Array(5).fill("variable")]);
});

test("after any choices, the form shows what was chosen and the fit uses what the form shows", async () => {
  const choice = fc.tuple(fc.constantFrom("site", "v0", "v1"), fc.constantFrom("variable", "covariate", "ignored"));
  const property = fc.asyncProperty(fc.array(choice, { maxLength: 6 }), fc.boolean(), async (choices, keepsNumber) => {
    let data = {};
    let { roles, check } = await rolesOf(data);
    for (const [name, role] of keepsNumber ? choices.toSpliced(2, 0, ["number", "variable"]) : choices) {
      const expected = roles.with(NAMES.indexOf(name), role);
      data = withRole(
        data,
        [name],
        role,
        NAMES.filter((_, at) => roles[at] === "variable"),
      );
      ({ roles, check } = await rolesOf(data));
      expect(roles).toEqual(expected);
    }
    const used = NAMES.filter((name) => check.columns.some((column) => column.name.startsWith(name)));
    expect(used).toEqual(NAMES.filter((_, at) => roles[at] === "variable"));
    expect((await rolesOf(withGroup(data, "site"))).check.groups).toHaveLength(3);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
