import { seriesColumn } from "../sampling/series.js";
import type { Chain, Series } from "../sampling/types.js";
import { mean } from "../stats/moments.js";
import { inefficiencyFactor } from "./autocorrelation.js";
import { RankDiagnoser, type RankDiagnostics } from "./rank.js";

export interface TraceDiagnostics extends RankDiagnostics {
  /** The mean over chains. */
  inefficiency: number | null;
}

/** The stopping rule and the summary ask about the same chains, one after the other. */
const answers = new WeakMap<Series, { traces: Series[]; lengths: string; columns: TraceDiagnostics[] }>();

/** One entry for each trace column. */
export function traceDiagnostics(chains: Chain[]): TraceDiagnostics[] {
  const traces = comparableChains(chains).map((chain) => chain.trace);
  const lengths = traces.map((trace) => `${trace.count}/${trace.stride}`).join();
  const answer = answers.get(traces[0]);
  if (answer?.lengths === lengths && answer.traces.every((trace, c) => trace === traces[c])) return answer.columns;

  const stride = Math.max(...traces.map((trace) => trace.stride));
  const length = Math.min(...traces.map((trace) => Math.floor((trace.count * trace.stride) / stride)));
  const diagnoser = new RankDiagnoser(traces.length, length);
  const columns = Array.from({ length: traces[0].width }, (_, column) => {
    const draws = traces.map((trace) => thinned(seriesColumn(trace, column), stride / trace.stride, length));
    const factors = draws.map((chain) => inefficiencyFactor(chain)).filter((factor) => factor !== null);
    return { ...diagnoser.diagnose(draws), inefficiency: factors.length > 0 ? mean(factors) : null };
  });
  answers.set(traces[0], { traces, lengths, columns });
  return columns;
}

/** An interruption leaves chains of unequal lengths; one that has barely started says nothing about the others. */
export function comparableChains(chains: Chain[]): Chain[] {
  const longest = Math.max(...chains.map((chain) => chain.tally.count));
  return chains.filter((chain) => 2 * chain.tally.count >= longest);
}

function thinned(values: Float64Array, step: number, length: number): Float64Array {
  return step === 1 ? values.subarray(0, length) : Float64Array.from({ length }, (_, i) => values[i * step]);
}
