import { shellLine, shellQuote } from "../shell.js";

/**
 * The shell scripts of a Slurm job array. Users' text appears in them only as quoted shell words: never in an #SBATCH
 * line, which has no quoting to rely on.
 */

/** Where and how the command was given; the nodes must see the same paths. */
export interface Site {
  /** The words that start diffnet. */
  program: string[];
  workingFolder: string;
  /** Absolute. Holds the scripts, the logs and a fit's shards. */
  jobFolder: string;
}

/** By file name. */
export type Scripts = Record<"array.sh" | "merge.sh" | "submit.sh", string>;

/** `words` are those of `diffnet study`, after its name. */
export function studyScripts(site: Site, words: string[], tasks: number): Scripts {
  const study = (flags: string) => `exec ${shellLine([...site.program, "study", ...words])} ${flags}`;
  const task = study(`--shard "$SLURM_ARRAY_TASK_ID/${tasks}" --threads "\${SLURM_CPUS_PER_TASK:-1}"`);
  return scripts(site, tasks, [task], [study("--merge")]);
}

/** `words` are those of `diffnet fit` but for its outputs, which go to `merge`. */
export function fitScripts(site: Site, words: string[], outputs: string[], chains: number): Scripts {
  const diffnet = (...rest: string[]) => `exec ${shellLine([...site.program, ...rest])}`;
  const prefix = shellQuote(`${site.jobFolder}/chain-`);
  const task = [
    `shard=${prefix}"$SLURM_ARRAY_TASK_ID".zip`,
    "# A task that ran out of time goes on from its checkpoint.",
    `if [ -e "$shard" ]; then ${diffnet("resume")} "$shard"; fi`,
    `${diffnet("fit", ...words)} --only-chain "$SLURM_ARRAY_TASK_ID" --out "$shard"`,
  ];
  return scripts(site, chains, task, [`${diffnet("merge")} ${prefix}*.zip ${shellLine(outputs)}`]);
}

function scripts({ workingFolder, jobFolder }: Site, tasks: number, task: string[], merge: string[]): Scripts {
  const script = (header: string[], folder: string, body: string[]) =>
    ["#!/bin/sh", ...header, "set -eu", `cd ${shellQuote(folder)}`, ...body, ""].join("\n");
  return {
    "array.sh": script(
      ["#SBATCH --job-name=diffnet", `#SBATCH --array=1-${tasks}`, "#SBATCH --output=task-%a.log"],
      workingFolder,
      task,
    ),
    "merge.sh": script(["#SBATCH --job-name=diffnet-merge", "#SBATCH --output=merge.log"], workingFolder, merge),
    "submit.sh": script(["# Arguments go to sbatch, such as --partition=short --time=2:00:00."], jobFolder, [
      'array=$(sbatch --parsable "$@" array.sh)',
      "# The merge runs even after a failed task, so that its log names what is missing.",
      `sbatch --dependency="afterany:\${array%%;*}" "$@" merge.sh`,
    ]),
  };
}
