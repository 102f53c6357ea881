import type { Remote } from "comlink";
import type { ReportContent } from "../../report/content/types.js";
import { reportPage } from "../../report/html.js";
import { download } from "../../report/view/download.js";
import { Report } from "../../report/view/report.js";
import { percent } from "../../wording.js";
import type { Engine } from "../engine/engine.js";
import { Menu } from "./controls.js";

interface Props {
  content: ReportContent;
  engine: Remote<Engine>;
  attempt: (work: () => Promise<void>) => void;
  onContent: (content: ReportContent) => void;
  onSaved: () => void;
  onResume: () => void;
  /** Undefined for a reopened fit, whose files are not at hand. */
  onSettings: (() => void) | undefined;
  onNew: () => void;
}

const RATES = [0.01, 0.05, 0.1, 0.2];

export function Results({ content, engine, attempt, onContent, onSaved, onResume, onSettings, onNew }: Props) {
  const { data, settings, diagnostics } = content;
  const stem = data.sources[0]?.replace(/\.\w+(\.gz)?$/, "") || "diffnet";
  const rates = [...new Set([...RATES, settings.fdr])].sort((a, b) => a - b);
  const saveReport = async () => download(`${stem}.html`, new Blob([reportPage(content)], { type: "text/html" }));
  const saveTables = async () => download(`${stem}-tables.zip`, await engine.tables());
  async function saveFit(): Promise<void> {
    download(`${stem}.zip`, await engine.savedFit());
    onSaved();
  }

  return (
    <>
      <div class="toolbar">
        <button type="button" class="primary" onClick={() => attempt(saveReport)}>
          Download report
        </button>
        <button type="button" onClick={() => attempt(saveFit)}>
          Download fit
        </button>
        <button type="button" onClick={() => attempt(saveTables)}>
          Download tables
        </button>
        {!(diagnostics.converged && diagnostics.complete) && (
          <button type="button" onClick={onResume}>
            Run longer
          </button>
        )}
        <span class="spacer">
          False discovery rate{" "}
          <Menu
            label="False discovery rate"
            value={settings.fdr}
            options={rates.map((rate) => [rate, percent(rate)])}
            onChange={(fdr) => attempt(async () => onContent(await engine.summarise({ fdr })))}
          />
        </span>
        {onSettings && (
          <button type="button" class="link" onClick={onSettings}>
            Change settings
          </button>
        )}
        <button type="button" class="link" onClick={onNew}>
          New analysis
        </button>
      </div>
      <Report content={content} />
    </>
  );
}
