import { proxy, type Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { ReportContent } from "../report/content/types.js";
import type { Progress } from "../run/progress.js";
import type { Engine } from "./engine/engine.js";
import type { Job } from "./job.js";
import { Results } from "./screens/results.js";
import { Running } from "./screens/running.js";
import { Setup } from "./screens/setup.js";
import { Start } from "./screens/start.js";

const NO_JOB: Job = { files: [], reading: {}, data: {}, model: {} };

/** Files may be dropped anywhere on the page, which the browser would otherwise leave to show them. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const drop = (event: DragEvent) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, [onFiles]);
}

/** A fit lives only in this page, so leaving asks first. */
function useLeaveWarning(wanted: boolean): void {
  useEffect(() => {
    const warn = (event: Event) => wanted && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [wanted]);
}

export function App({ engine, example }: { engine: Remote<Engine>; example: File }) {
  const [job, setJob] = useState(NO_JOB);
  const [content, setContent] = useState<ReportContent>();
  const [screen, setScreen] = useState<"setup" | "running" | "results">("setup");
  const [progress, setProgress] = useState<Progress>();
  const [busy, setBusy] = useState(false);
  const [saved, setSaved] = useState(true);
  const [problem, setProblem] = useState<string>();

  /** Does one piece of work at a time, and shows why it failed if it does. */
  async function attempt(work: () => Promise<void>): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    await work().catch((error: Error) => {
      setProblem(error.message);
      scrollTo(0, 0);
    });
    setBusy(false);
  }

  function show(next: ReportContent, isSaved: boolean): void {
    setContent(next);
    setSaved(isSaved);
    setScreen("results");
    scrollTo(0, 0);
  }

  function run(start: (onProgress: (progress: Progress) => void) => Promise<ReportContent | null>): Promise<void> {
    return attempt(async () => {
      setProgress(undefined);
      setScreen("running");
      const next = await start(proxy((now: Progress) => setProgress(now))).finally(() => setScreen(screen));
      if (next) show(next, false);
    });
  }

  function addFiles(files: File[]): void {
    if (busy) return;
    const fit = files.find(({ name }) => /\.(zip|npz)$/i.test(name));
    if (fit) {
      void openFit(fit);
      return;
    }
    const earlier = screen === "setup" ? job : NO_JOB;
    const kept = earlier.files.filter(({ file }) => !files.some(({ name }) => name === file.name));
    changeJob({ ...earlier, files: [...kept, ...files.map((file) => ({ file, role: "data" as const }))] });
  }

  function openFit(file: File): Promise<void> {
    return attempt(async () => {
      show(await engine.open(file), true);
      setJob(NO_JOB);
    });
  }

  function changeJob(next: Job): void {
    setJob(next.files.length > 0 ? next : NO_JOB);
    setProblem(undefined);
    setScreen("setup");
  }

  useDroppedFiles(addFiles);
  useLeaveWarning(screen === "running" || !saved);

  return (
    <div aria-busy={busy}>
      {problem && (
        <p class="warning problem" role="alert">
          {problem}
        </p>
      )}
      {screen === "setup" && content && (
        <div class="toolbar">
          <button type="button" class="link" onClick={() => setScreen("results")}>
            Back to the last result
          </button>
        </div>
      )}
      {screen === "setup" && job.files.length === 0 && (
        <Start
          onFiles={addFiles}
          onFit={openFit}
          onExample={() => changeJob({ ...NO_JOB, files: [{ file: example, role: "data" }], data: { group: "Class" } })}
        />
      )}
      {screen === "setup" && job.files.length > 0 && (
        <Setup
          job={job}
          engine={engine}
          onChange={changeJob}
          onFiles={addFiles}
          onRun={() => run((onProgress) => engine.fit(job, onProgress))}
        />
      )}
      {screen === "running" && (
        <Running progress={progress} onStop={() => engine.stop()} onCancel={() => engine.cancel()} />
      )}
      {screen === "results" && content && (
        <Results
          content={content}
          engine={engine}
          attempt={attempt}
          onContent={setContent}
          onSaved={() => setSaved(true)}
          onResume={() => run((onProgress) => engine.resume(onProgress))}
          onSettings={job.files.length > 0 ? () => changeJob(job) : undefined}
          onNew={() => changeJob(NO_JOB)}
        />
      )}
    </div>
  );
}
