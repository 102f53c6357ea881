import { packedIndex } from "../../linalg/packed.js";
import { drawGamma } from "../../sweep/gaussian-column.js";
import { LooseBlock } from "../../sweep/loose-block.js";
import type { ModelDefinition } from "../model.js";
import { ConstantRatio, logChordalRatio } from "./constant-ratio.js";
import { EXCHANGE_KEY, ExchangeStage } from "./exchange-stage.js";
import { Graph } from "./graph.js";
import { LINK_KEYS, Link, type LinkKey } from "./link.js";
import { linkedModel } from "./linked-model.js";

/** Ω given its graph is W_G(df, I): a point-mass spike and a flat slab, divided by the graph's constant. */
export const gwishart: ModelDefinition<LinkKey | "df" | "exchange"> = {
  family: "linked",
  description: "G-Wishart, with the groups' graphs linked",
  sparse: true,
  keys: {
    df: { meaning: "the degrees of freedom", default: 3, allowed: { text: "above 2", holds: (value) => value > 2 } },
    exchange: EXCHANGE_KEY,
    ...LINK_KEYS,
  },
  create(context, prior) {
    const { networks, random } = context;
    const { p } = networks[0];
    const link = new Link(context, prior);
    const ratio = new ConstantRatio(p, prior.df);
    const stage = new ExchangeStage(context, prior.df, prior.exchange);
    const leastLogRatio = logChordalRatio(prior.df);
    const leastSquaredRatio = Math.exp(2 * leastLogRatio);
    const priorOdds = new Float64Array(p);
    const held = new Float64Array(p);
    const blocks = networks.map((network) => new LooseBlock(network, random));
    /** Read off Ω at the first visit, since a saved state is loaded after the model is built. */
    const graphs: Graph[] = [];

    /** `room` is the largest log r at which the edge would be drawn present. */
    function decide(graph: Graph, i: number, j: number, was: boolean, room: number): boolean {
      const certain = !Number.isFinite(room);
      if (!was && room <= leastLogRatio) return false;
      const logRatio = ratio.log(graph, i, j);
      const drawn = logRatio < room;
      if (drawn === was || !(certain || stage.accepts(graph, i, j, drawn, logRatio))) return was;
      graph.set(i, j, drawn);
      return drawn;
    }

    function updateGroup(group: number, j: number): void {
      const network = networks[group];
      graphs[group] ??= new Graph(p, network.precision);
      const graph = graphs[group];
      const { beta, u, s, present } = network;
      const { diagonal } = network.covariance;
      const c = s[j] + 1;
      link.readOdds(j, group, priorOdds);
      for (let i = 0; i < p; i++) {
        if (i === j || !present[i]) continue;
        const a = c * diagonal[i];
        const b = -(s[i] + c * u[i] - a * beta[i]);
        const uniform = random.uniform();
        const odds = (priorOdds[i] * (1 - uniform)) / uniform;
        const factor = (2 * Math.PI * odds * odds) / a;
        const was = beta[i] !== 0;
        // Most absent edges stay absent by e^x ≤ 1/(1 − x/4)⁴, with no logarithm.
        const slack = Math.max(0, 1 - (b * b) / (4 * a));
        if (!was && factor < leastSquaredRatio * slack * slack * slack * slack) continue;
        const included = decide(graph, i, j, was, 0.5 * (Math.log(factor) + (b * b) / a));
        link.set(packedIndex(i, j), group, included);
        network.move(i, included ? b / a + random.normal() / Math.sqrt(a) : 0);
      }
      held.fill(Infinity);
      for (const i of graph.neighbours[j]) held[i] = 0;
      blocks[group].draw(c, held);
      drawGamma(network, random, prior.df / 2, c);
    }

    return linkedModel(context, link, updateGroup);
  },
};
