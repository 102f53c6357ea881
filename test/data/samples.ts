import { strToU8, zipSync } from "fflate";
import { prepareData } from "../../src/data/prepare.js";
import { packedIndex } from "../../src/linalg/packed.js";
import { Random } from "../../src/random/random.js";

/** Rows x1, x2, ... of a Gaussian chain graph. `links[j]` ties x(j + 1) to the variable before it. */
export function chainRows(group, rows, { variables = 6, seed = 1, links = {} } = {}) {
  const random = new Random(seed, group.charCodeAt(0));
  return Array.from({ length: rows }, () => {
    const row = { group };
    for (let j = 0; j < variables; j++) row[`x${j + 1}`] = random.normal() + (links[j] ?? 0.5) * (row[`x${j}`] ?? 0);
    return row;
  });
}

export function twoGroups(options = {}) {
  const [first, second] = options.rows ?? [200, 200];
  return [...chainRows("a", first, options), ...chainRows("b", second, options)];
}

export const adding = (rows, cells) => rows.map((row, at) => ({ ...row, ...cells(row, at) }));

export const rating = (value, levels) =>
  Math.max(1, Math.min(levels, Math.round((value * levels) / 5 + (levels + 1) / 2)));

export function blanked(rows, share, seed = 1) {
  const random = new Random(seed, 99);
  const blank = ([key, value]) => [key, key !== "group" && random.uniform() < share ? null : value];
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(blank)));
}

export const prepare = (data, options = {}) => prepareData(data, { group: "group", ...options });

export const notesOf = (dataset) => dataset.check.notes.join("\n");

export const correlationIn = (group, i, j) => group.scatter[packedIndex(i, j)] / group.degrees;

export function largestGap(first, second) {
  const gaps = first.groups.flatMap(({ scatter, degrees }, k) =>
    Array.from(scatter, (value, at) => Math.abs(value - second.groups[k].scatter[at]) / degrees),
  );
  return Math.max(...gaps);
}

/** A minimal .xlsx file from sheet names and their rows. */
export function workbook(sheets) {
  const cell = (value, row, column) => {
    const place = `${String.fromCharCode(65 + column)}${row + 1}`;
    if (value === null) return "";
    return typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const entries = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const links = names.map((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="s${at}.xml"/>`);
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${entries.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
  };
  for (const [at, name] of names.entries()) {
    const rows = sheets[name].map((row, r) => `<row r="${r + 1}">${row.map((v, c) => cell(v, r, c)).join("")}</row>`);
    files[`xl/s${at}.xml`] = `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), {
    mtime: "2020-01-01",
  });
}
