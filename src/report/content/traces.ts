import { autocorrelation } from "../../diagnostics/autocorrelation.js";
import { comparableChains, traceDiagnostics } from "../../diagnostics/trace-diagnostics.js";
import { groupsIn } from "../../posterior/scalars.js";
import type { Pair } from "../../posterior/summary.js";
import type { View } from "../../posterior/view.js";
import { seriesColumn } from "../../sampling/series.js";
import { traceColumns } from "../../sampling/trace.js";
import { mean } from "../../stats/moments.js";
import { rounded } from "./rounding.js";
import type { Trace } from "./types.js";

const SLOWEST = 6;
/** A chain's points in a trace: about one for each pixel. */
const POINTS = 300;
const LAGS = 40;

function meanAutocorrelation(chains: Float64Array[]): number[] {
  const lags = Math.min(LAGS, ...chains.map((chain) => Math.floor(chain.length / 2)));
  const curves = chains.map((chain) => autocorrelation(chain, lags)).filter((curve) => curve !== null);
  return Array.from(curves[0] ?? [], (_, lag) => rounded(mean(curves.map((curve) => curve[lag]))));
}

/** The shown groups' counts and θ, and the monitored partial correlations that mix worst. */
export function chosenTraces(view: View): Trace[] {
  const { dataset, thin } = view.problem;
  const chains = comparableChains(view.chains);
  const diagnostics = traceDiagnostics(chains);
  const shown = traceColumns(view.problem)
    .map((column, at) => ({ column, at, rhat: diagnostics[at].rhat, ess: diagnostics[at].essBulk }))
    .filter(({ column }) => groupsIn(column).every((group) => view.groups.includes(group)));
  const slowest = shown
    .filter(
      ({ column }) => column.kind === "partial" && column.pair.every((variable) => view.variables.includes(variable)),
    )
    .sort((a, b) => (a.ess ?? Number.MAX_VALUE) - (b.ess ?? Number.MAX_VALUE))
    .slice(0, SLOWEST);

  // Chains of unequal lengths may have been thinned unequally; strides are multiples of one another.
  const stride = Math.max(...chains.map(({ trace }) => trace.stride));
  return [...slowest, ...shown.filter(({ column }) => column.kind !== "partial")].map(({ column, at, rhat, ess }) => {
    const values = chains.map(({ trace }) =>
      seriesColumn(trace, at).filter((_, row) => (row * trace.stride) % stride === 0),
    );
    const step = Math.ceil(Math.max(...values.map(({ length }) => length)) / POINTS);
    return {
      kind: column.kind,
      groups: groupsIn(column).map((group) => dataset.groups[group].name),
      pair:
        column.kind === "partial" ? (column.pair.map((variable) => dataset.variables[variable]) as Pair) : undefined,
      stride: step * stride * thin,
      lagStride: stride * thin,
      chains: values.map((chain) =>
        Array.from(
          chain.filter((_, row) => row % step === 0),
          rounded,
        ),
      ),
      autocorrelation: column.kind === "partial" ? meanAutocorrelation(values) : [],
      rhat,
      ess,
    };
  });
}
