import type { ReportContent } from "../content/types.js";
import { methods } from "../prose/methods.js";

export function Methods({ content }: { content: ReportContent }) {
  const { paragraph, references } = methods(content);
  return (
    <section id="methods">
      <h2>Methods</h2>
      <p>{paragraph}</p>
      <p>This command repeats the analysis:</p>
      <pre>{content.command}</pre>
      <ul class="references">
        {references.map((reference) => (
          <li key={reference}>{reference}</li>
        ))}
      </ul>
    </section>
  );
}
