import { InputError } from "../errors.js";
import type { Posterior } from "../posterior/posterior.js";
import type { SavedFit } from "./saved-fit.js";

/**
 * Joins shards of one run, in any order, into the fit that one machine would have made.
 * `names` are for messages. An unfinished shard gives an unfinished fit, which can be resumed.
 */
export function mergeFits(shards: SavedFit[], names = shards.map((_, index) => `shard ${index + 1}`)): SavedFit {
  if (shards.length === 0) throw new InputError("There is nothing to merge.");
  const posteriors = shards.map((shard) => shard.posterior);
  const model = commonest(posteriors);
  const foreign = posteriors.flatMap((posterior, index) => {
    const unlike = differences(posterior, posteriors[model]);
    return unlike.length > 0 ? [`${names[index]} differs from ${names[model]} in its ${unlike.join(", ")}.`] : [];
  });
  if (foreign.length > 0) throw new InputError(`These are not shards of one run. ${foreign.join(" ")}`);

  const { problem, draws } = posteriors[model];
  const faults = Array.from({ length: problem.chains }, (_, chain) => {
    const holders = names.filter((_, shard) => posteriors[shard].chains.some(({ index }) => index === chain));
    if (holders.length === 0) return `Chain ${chain + 1} is missing: sample it with --only-chain ${chain + 1}.`;
    return holders.length > 1 ? `Chain ${chain + 1} is duplicated, in ${holders.join(" and ")}: give it once.` : "";
  }).filter(Boolean);
  if (faults.length > 0) throw new InputError(`The run has ${problem.chains} chains. ${faults.join(" ")}`);

  const chains = posteriors.flatMap((posterior) => posterior.chains).sort((a, b) => a.index - b.index);
  const complete = posteriors.every((posterior) => posterior.complete);
  return { posterior: { problem, chains, draws, complete }, provenance: shards[model].provenance };
}

/** The shard that agrees with the most others, so that the odd one out is the one that gets named. */
function commonest(posteriors: Posterior[]): number {
  const allies = posteriors.map((one) => posteriors.filter((other) => differences(one, other).length === 0).length);
  return allies.indexOf(Math.max(...allies));
}

function differences(one: Posterior, other: Posterior): string[] {
  const [first, second] = [one, other].map(identity);
  return Object.keys(first).filter((key) => JSON.stringify(first[key]) !== JSON.stringify(second[key]));
}

/** Everything that decides the chains' numbers and what they are called. */
function identity({ problem, draws }: Posterior): Record<string, unknown> {
  const { dataset, ...settings } = problem;
  return { data: [dataset.checksum, dataset.variables, dataset.groups.map(({ name }) => name)], ...settings, draws };
}
