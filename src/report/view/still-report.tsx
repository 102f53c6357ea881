import { leadingComparison } from "../content/lookup.js";
import type { ReportContent } from "../content/types.js";
import { leadNetwork } from "../figures/networks.js";
import { Answer } from "./answer.js";
import { DataNotes } from "./data-notes.js";
import { Differences } from "./differences.js";
import { Figures } from "./figure-card.js";
import { Methods } from "./methods.js";

/** What a mail client or a file preview shows, since they run no scripts. It needs no chart library. */
export function StillReport({ content }: { content: ReportContent }) {
  const comparison = leadingComparison(content);
  return (
    <main class="still">
      <Answer content={content} comparison={comparison} />
      <Figures figures={[leadNetwork(content, comparison)]} />
      <noscript>
        <p class="warning">This is a preview. Open the file in a browser for the other figures and tables.</p>
      </noscript>
      {comparison && <Differences content={content} comparison={comparison} />}
      <DataNotes check={content.data} notes={content.notes} />
      <Methods content={content} />
    </main>
  );
}
