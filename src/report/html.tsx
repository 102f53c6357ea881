import { renderToString } from "preact-render-to-string";
import { packContent } from "./content/packing.js";
import type { ReportContent } from "./content/types.js";
import { reportTitle } from "./prose/answer.js";
import { StillReport } from "./view/still-report.js";
import { VIEW } from "./view-bundle.js";

/** The browser runs the page's own script and nothing else, and fetches nothing. */
const POLICY = `default-src 'none'; script-src '${VIEW.scriptHash}'; style-src 'unsafe-inline'; img-src blob: data:`;

export function reportPage(content: ReportContent): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${renderToString(<title>{reportTitle(content)} · diffnet</title>)}
<link rel="icon" href="data:,">
<style>${VIEW.style}</style>
</head>
<body>
${renderToString(<StillReport content={content} />)}
<script id="content" type="application/octet-stream">${packContent(content)}</script>
<script>${VIEW.script}</script>
</body>
</html>
`;
}
