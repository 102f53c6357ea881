import { fileTags } from "../../export/file-tags.js";
import type { Figure } from "./figure.js";

/** "network.healthy": safe as a file name on every system, whatever the groups and variables are called. */
export function fileStem({ kind, about }: Figure): string {
  return [kind, ...fileTags(about)].join(".");
}

/** Figures whose stems would name one file, even where letter case is ignored, are numbered. */
export function distinctFileStems(figures: Figure[]): string[] {
  const uses = new Map<string, number>();
  return figures.map(fileStem).map((stem) => {
    const key = stem.normalize().toLowerCase();
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    return use === 1 ? stem : `${stem}-${use}`;
  });
}
