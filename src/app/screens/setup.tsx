import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { DataSummary } from "../../report/view/data-notes.js";
import type { Engine } from "../engine/engine.js";
import type { Inspection, Job } from "../job.js";
import { ColumnSettings } from "./column-settings.js";
import { FileSettings } from "./file-settings.js";
import { GroupSettings } from "./group-settings.js";
import { ModelSettings } from "./model-settings.js";

interface Props {
  job: Job;
  engine: Remote<Engine>;
  onChange: (job: Job) => void;
  onFiles: (files: File[]) => void;
  onRun: () => void;
}

/** The last check stays in sight while the next is made. */
function useInspection(engine: Remote<Engine>, job: Job): { inspection?: Inspection; checking: boolean } {
  const [answer, setAnswer] = useState<{ job: Job; inspection: Inspection }>();
  useEffect(() => {
    let wanted = true;
    void engine
      .inspect(job)
      .catch((error: Error): Inspection => ({ columns: [], unused: [], groupColumns: [], problem: error.message }))
      .then((inspection) => wanted && setAnswer({ job, inspection }));
    return () => {
      wanted = false;
    };
  }, [engine, job.files, job.reading, job.data]);
  const checking = (["files", "reading", "data"] as const).some((part) => answer?.job[part] !== job[part]);
  return { inspection: answer?.inspection, checking };
}

export function Setup({ job, engine, onChange, onFiles, onRun }: Props) {
  const { inspection, checking } = useInspection(engine, job);
  const { check, problem, groupColumns = [] } = inspection ?? {};
  const settings = { job, inspection, onChange };
  const alone = check?.groups.length === 1;
  return (
    <main class="setup">
      <div>
        <FileSettings job={job} onChange={onChange} onFiles={onFiles} />
        <GroupSettings {...settings} />
        <ModelSettings job={job} onChange={onChange} />
        <button type="button" class="primary" disabled={!check && !checking} onClick={onRun}>
          {alone ? "Estimate one network" : "Compare the groups"}
        </button>
      </div>
      <div aria-busy={checking}>
        <h2>Data check</h2>
        {!inspection && <p>Reading…</p>}
        {problem && (
          <p class="warning" role="alert">
            {problem}
          </p>
        )}
        {alone && !job.data.group && groupColumns.length > 0 && (
          <p class="warning">To compare groups, choose the group column.</p>
        )}
        {check && <DataSummary check={check} notes={check.notes} />}
        {[problem, ...(check?.notes ?? [])].some((text) => text?.includes("--")) && (
          <p class="aside">A word that begins with two hyphens is the command’s name for a choice on this page.</p>
        )}
        <ColumnSettings {...settings} />
      </div>
    </main>
  );
}
