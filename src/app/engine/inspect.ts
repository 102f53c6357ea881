import { buildFrame } from "../../data/frame.js";
import { groupCandidates } from "../../data/groups.js";
import { gatherInputs } from "../../data/inputs.js";
import { dataOptions } from "../../data/options.js";
import { prepareData } from "../../data/prepare.js";
import { InputError } from "../../errors.js";
import type { Inspection, Job } from "../job.js";
import { tablesOf } from "./files.js";

/** Goes as far as the job allows, so that the form can offer the choices that would mend a problem. */
export async function inspect(job: Job): Promise<Inspection> {
  const inspection: Inspection = { columns: [], unused: [], groupColumns: [] };
  try {
    const { data, measurements, samples } = await tablesOf(job);
    const [first] = measurements;
    inspection.groupColumns = measurements.length === 1 ? groupCandidates(samples ?? first) : [];
    // With a sample sheet, only joining the two tells whether the variables are the file's rows or its columns.
    const joined = samples && buildFrame(gatherInputs(data), dataOptions.parse({}));
    const columns = joined
      ? [...joined.annotations, ...joined.columns]
      : measurements.flatMap((table) => table.columns);
    inspection.columns = [...new Set(columns.map(({ name }) => name))];
    inspection.unused = Array.from(joined?.annotations ?? [], ({ name }) => name);
    inspection.check = prepareData(data, job.data).check;
    inspection.unused.push(...inspection.check.leftOut.map(({ name }) => name));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    inspection.problem = error.message;
  }
  return inspection;
}
