import { strToU8, zipSync } from "fflate";
import {
  type Control,
  decodeFit,
  encodeFit,
  exportFiles,
  fit,
  type Progress,
  type Result,
  resume,
  type SummaryOptions,
  summariseFit,
} from "../../browser.js";
import { reportContent } from "../../report/content/content.js";
import type { ReportContent } from "../../report/content/types.js";
import type { Job } from "../job.js";
import { tablesOf } from "./files.js";
import { inspect } from "./inspect.js";

type OnProgress = (progress: Progress) => void;

const CANCELLED = "cancelled";

/** All of the app's computing. It runs in a worker and keeps the draws there, so the page never waits for it. */
export class Engine {
  private result: Result | undefined;
  private running = new AbortController();

  /** `workerUrl` is the script that samples a chain. */
  constructor(private readonly workerUrl: string) {}

  inspect(job: Job) {
    return inspect(job);
  }

  fit(job: Job, onProgress: OnProgress): Promise<ReportContent | null> {
    return this.run(onProgress, async (control) => {
      const { data, samples, knownEdges } = await tablesOf(job);
      const result = await fit(data, { ...job.data, ...job.model, knownEdges, ...control });
      // The command that repeats the fit needs these too.
      Object.assign(result.provenance.options, job.reading, { samples: samples?.name, knownEdges: knownEdges?.name });
      return result;
    });
  }

  /** To convergence, or to the end that an interrupted run was given. */
  resume(onProgress: OnProgress): Promise<ReportContent | null> {
    return this.run(onProgress, (control) => resume(this.current(), control));
  }

  /** Ends the run in hand with the draws that it has. */
  stop(): void {
    this.running.abort();
  }

  /** Ends the run in hand with null, and keeps the result from before it. */
  cancel(): void {
    this.running.abort(CANCELLED);
  }

  async open(file: File): Promise<ReportContent> {
    return this.show(summariseFit(await decodeFit(file, file.name)));
  }

  summarise(options: SummaryOptions): ReportContent {
    return this.show(summariseFit(this.current(), options));
  }

  async savedFit(): Promise<Blob> {
    return new Blob([await encodeFit(this.current())], { type: "application/zip" });
  }

  tables(): Blob {
    const files = exportFiles(this.current()).map(({ name, text }) => [name, strToU8([...text].join(""))]);
    return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
  }

  private async run(
    onProgress: OnProgress,
    sample: (control: Control & { workerUrl: string }) => Promise<Result>,
  ): Promise<ReportContent | null> {
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      const result = await sample({ workerUrl: this.workerUrl, signal, onProgress });
      return signal.reason === CANCELLED ? null : this.show(result);
    } catch (error) {
      if (signal.reason === CANCELLED) return null;
      throw error;
    }
  }

  private show(result: Result): ReportContent {
    this.result = result;
    return reportContent(result);
  }

  private current(): Result {
    if (!this.result) throw new Error("There is no fit yet.");
    return this.result;
  }
}
