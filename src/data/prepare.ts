import { InputError } from "../errors.js";
import { parseOptions } from "../parse-options.js";
import { checksumOf } from "./checksum.js";
import { chooseColumns } from "./columns/choose.js";
import { siblingPairs } from "./columns/indicators.js";
import type { Dataset } from "./dataset.js";
import { describeMatrices, describeRows } from "./describe.js";
import { Findings } from "./findings.js";
import { buildFrame } from "./frame.js";
import { type DataInput, gatherInputs } from "./inputs.js";
import { matrixGroups, refuseMatricesAsRows } from "./matrices.js";
import { type DataOptions, dataOptions } from "./options.js";
import { orientationNote } from "./orientation.js";
import { screenVariables } from "./screen.js";

/** From tables, rows or matrices to what the models see, with an account of every decision in `check`. */
export function prepareData(data: DataInput, options: DataOptions = {}): Dataset {
  const settings = parseOptions(dataOptions, options);
  const inputs = gatherInputs(data);
  const sources = [...inputs.tables, ...(inputs.samples ? [inputs.samples] : [])].map(({ name }) => name);
  const findings = new Findings();

  const sizes = settings.sizes ?? inputs.sizes;
  if (sizes) {
    if (inputs.samples) throw new InputError("--samples needs rows of data, and the input is matrices.");
    const { variables, groups } = matrixGroups(inputs, sizes, settings);
    for (const note of inputs.tables.flatMap((table) => table.notes)) findings.note(note);
    const check = { sources, ...describeMatrices(variables, groups, settings, findings) };
    return { variables, groups, check, checksum: checksumOf(groups) };
  }

  refuseMatricesAsRows(inputs, settings);
  const frame = buildFrame(inputs, settings);
  for (const note of frame.tables.flatMap((table) => table.notes)) findings.note(note);
  const orientation = !inputs.samples && settings.id === undefined && orientationNote(frame.tables[0]);
  if (orientation) findings.note(orientation);
  const choice = chooseColumns(frame, inputs.labels, settings, findings);
  const screened = screenVariables(choice, settings.margins, findings);
  const check = { sources, ...describeRows(choice, screened, settings.margins, findings) };
  const { variables, groups } = screened;
  return {
    variables: variables.map(({ name }) => name),
    groups,
    unlinked: siblingPairs(variables),
    check,
    checksum: checksumOf(groups),
  };
}
