import { NumericalError } from "../../errors.js";
import type { ModelContext, PriorKey } from "../model.js";
import { Exchange, MOST_EXCHANGE_VARIABLES } from "./exchange.js";
import type { Graph } from "./graph.js";

const AFFORDABLE = 0.5;
const ALWAYS = 1;
const AFFORDABLE_VARIABLES = 20;
/** Rows of Ψ a sweep and group, on average over warm-up: about 5 ms. */
const AFFORDABLE_WORK = 50_000;
/** For one draw: about a minute. */
const HOPELESS_WORK = 5e8;

export const EXCHANGE_KEY: PriorKey = {
  meaning: "the exact exchange stage: 0 never, 1 always, 0.5 unless warm-up finds the graphs too dense for it",
  default: (p) => (p <= AFFORDABLE_VARIABLES ? AFFORDABLE : 0),
  allowed: {
    text: `0, or with up to ${MOST_EXCHANGE_VARIABLES} variables 0.5 or 1`,
    holds: (value, p) => value === 0 || (p <= MOST_EXCHANGE_VARIABLES && (value === AFFORDABLE || value === ALWAYS)),
  },
};

/** The name under which a chain's state says whether it runs the stage. */
export const EXCHANGE_STATE = "exchange";

/** Decides whether the exchange stage runs, and applies it as the second test of a delayed acceptance. */
export class ExchangeStage {
  private readonly exchange: Exchange;
  private readonly running: Uint8Array;
  private readonly warmupWork: Float64Array;
  private readonly count: (accepted: boolean) => boolean;

  constructor(
    private readonly context: ModelContext,
    df: number,
    private readonly setting: number,
  ) {
    this.exchange = new Exchange(setting > 0 ? context.networks[0].p : 0, df, context.random);
    this.running = context.state.keep(EXCHANGE_STATE, Uint8Array.of(Number(setting > 0)));
    this.warmupWork = context.state.keep("exchangeWork", new Float64Array(1));
    this.count = context.counter("exchange stage");
  }

  /** For a flip that passed the test with the approximate ratio. */
  accepts(graph: Graph, i: number, j: number, adding: boolean, logRatio: number): boolean {
    if (!this.running[0]) return true;
    const { clock, networks, random } = this.context;
    const onTrial = this.setting === AFFORDABLE && clock.sweeps < clock.warmup;
    const allowance = AFFORDABLE_WORK * networks.length * (clock.sweeps + 20) - this.warmupWork[0];
    this.exchange.work = 0;
    const logEstimate = this.exchange.logEstimate(graph, i, j, adding, onTrial ? allowance : HOPELESS_WORK);
    if (onTrial) this.warmupWork[0] += this.exchange.work;
    if (logEstimate === null) return this.count(true);
    if (!Number.isNaN(logEstimate)) return this.count(random.accepts((adding ? 1 : -1) * (logRatio + logEstimate)));
    if (!onTrial) {
      throw new NumericalError("The graphs are too dense for the exact exchange stage. Use --prior exchange=0.");
    }
    this.running[0] = 0;
    return true;
  }
}
