import type { Result } from "../result.js";

/** The report of a fit: one HTML file that needs no other file and no network. Its code is loaded on first use. */
export async function renderReport(result: Result): Promise<string> {
  const [{ reportPage }, { reportContent }] = await Promise.all([import("./html.js"), import("./content/content.js")]);
  return reportPage(reportContent(result));
}
