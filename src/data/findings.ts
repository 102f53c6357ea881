import { quoteAll } from "../wording.js";
import type { DataCheck } from "./dataset.js";

/** What the user must be told. Columns with the same finding share one note, so 500 genes do not give 500 notes. */
export class Findings {
  readonly leftOut: DataCheck["leftOut"] = [];
  private readonly sentences = new Set<string>();
  private readonly columnsByLead = new Map<string, string[]>();

  note(sentence: string): void {
    this.sentences.add(sentence);
  }

  /** Gives the note `lead: "a", "b" and "c".` */
  about(column: string, lead: string): void {
    const columns = this.columnsByLead.get(lead) ?? [];
    columns.push(column);
    this.columnsByLead.set(lead, columns);
  }

  leaveOut(name: string, reason: string): void {
    this.leftOut.push({ name, reason });
    this.about(name, `Left out (${reason})`);
  }

  notes(): string[] {
    const listed = [...this.columnsByLead].map(([lead, columns]) => `${lead}: ${quoteAll([...new Set(columns)], 12)}.`);
    return [...this.sentences, ...listed];
  }
}
