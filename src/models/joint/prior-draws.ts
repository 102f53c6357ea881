import type { KnownEdge } from "../../data/dataset.js";
import { packedIndex, packedSize } from "../../linalg/packed.js";
import type { Entry } from "../../linalg/sparse-definite.js";
import type { Random } from "../../random/random.js";
import { logBeta } from "../../stats/special.js";
import { concentration, differingTotal, type JointPrior, togetherTotal } from "./prior.js";

/** Kinds of present pair: one value in all groups; differing, but not between the first two; differing between them. */
const SHARED = 0;
const TOGETHER = 1;
const APART = 2;

/** Weighted draws of every group's T from the joint prior, before it is restricted to positive definite matrices. */
export class PriorDraws {
  /** The concentration of the configurations of each kind. */
  private readonly alphas: number[];
  private readonly known: Set<number>;

  constructor(
    private readonly p: number,
    private readonly groups: number,
    private readonly prior: JointPrior,
    private readonly knownEdges: KnownEdge[],
    private readonly random: Random,
  ) {
    const together = togetherTotal(groups) / differingTotal(groups);
    this.alphas = [1, together, 1 - together].map((share) => share * concentration(prior, groups));
    this.known = new Set(knownEdges.map(({ pair }) => packedIndex(...pair)));
  }

  /**
   * The weights have mean P(the first two groups agree on every pair of the `compared` variables), and the draws are
   * from the prior given that. Null when the draw contradicts it, or a certain edge.
   */
  draw(compared: Uint8Array): { weight: number; networks: Entry[][] } | null {
    const { random, prior, alphas, knownEdges } = this;
    const isCompared = (i: number, j: number): boolean => compared[i] + compared[j] === 2;
    const variables = compared.reduce((sum, one) => sum + one, 0);
    const agreeing = packedSize(variables - 1) - knownEdges.filter(({ pair }) => isCompared(...pair)).length;

    const [together, apart] = [TOGETHER, APART].map((kind) => (alphas[kind] > 0 ? random.gamma(alphas[kind]) : 0));
    const apartShare = apart / (together + apart);
    // All agree with probability (1 − differing·apartShare)^agreeing. Draw the weight of differing pairs from the beta
    // distribution that nearly allows for this, and let the importance weight do the rest.
    const rest = prior.absent + prior.shared;
    const tilt = agreeing * apartShare;
    const differing = this.beta(prior.differing, rest + tilt);
    const weight = Math.exp(
      logBeta(prior.differing, rest + tilt) -
        logBeta(prior.differing, rest) +
        agreeing * Math.log1p(-differing * apartShare) -
        tilt * Math.log1p(-differing),
    );
    const shared = (1 - differing) * this.beta(prior.shared, prior.absent);
    const absent = 1 - differing - shared;
    const weights = Float64Array.of(shared, differing * (1 - apartShare), differing * apartShare);
    const notApart = weights[SHARED] + weights[TOGETHER];
    const present = notApart + weights[APART];

    const sds = [
      prior.sharedRate / random.gamma(prior.sharedShape),
      prior.differingRate / random.gamma(prior.differingShape),
    ].map(Math.sqrt);
    const strongShare = this.beta(prior.shared / 2, prior.shared / 2);
    const networks = Array.from({ length: this.groups }, (): Entry[] => []);
    const urns: number[][][] = [[], [], []];
    const add = (i: number, j: number, kind: number): number[] => {
      const labels = this.fromUrn(urns[kind], kind);
      const sd = sds[kind === SHARED && random.uniform() > strongShare ? 0 : 1];
      // The groups of one block share one entry.
      for (let k = 0; k < labels.length; k++) {
        if (labels[k] === 0) continue;
        const first = networks[labels.indexOf(labels[k])];
        networks[k].push(first === networks[k] ? { i, j, value: sd * random.normal() } : first[first.length - 1]);
      }
      return labels;
    };

    for (const { pair, probability } of knownEdges) {
      if (random.uniform() > probability) continue;
      const kind = random.choose(weights, present);
      const labels = add(...pair, kind);
      if ((kind === APART && isCompared(...pair)) || (probability === 1 && labels.includes(0))) return null;
    }
    this.forSomeFreePairs(notApart / (absent + notApart), (i, j) => {
      if (isCompared(i, j)) add(i, j, random.choose(weights, notApart));
    });
    if (variables < this.p) {
      this.forSomeFreePairs(present / (absent + present), (i, j) => {
        if (!isCompared(i, j)) add(i, j, random.choose(weights, present));
      });
    }
    return { weight, networks };
  }

  private beta(a: number, b: number): number {
    return 1 / (1 + this.random.gamma(b) / this.random.gamma(a));
  }

  /** Each pair without prior knowledge with the given probability, by geometric skips. */
  private forSomeFreePairs(probability: number, visit: (i: number, j: number) => void): void {
    const { p, random, known } = this;
    const rate = -Math.log1p(-probability);
    for (let i = -1, j = 1; ; ) {
      i += Math.min(p * p, 1 + Math.floor(random.exponential() / rate));
      while (i >= j && j < p) i -= j++;
      if (j >= p) return;
      if (!known.has(packedIndex(i, j))) visit(i, j);
    }
  }

  /** Pólya's urn stands for the Dirichlet weights within one kind. */
  private fromUrn(urn: number[][], kind: number): number[] {
    const labels =
      urn[Math.floor(this.random.uniform() * (urn.length + this.alphas[kind]))] ?? this.newConfiguration(kind);
    urn.push(labels);
    return labels;
  }

  /** In proportion to Π(block size − 1)!: a Chinese restaurant partition, with any one block, or none, at zero. */
  private newConfiguration(kind: number): number[] {
    const { groups, random } = this;
    if (kind === SHARED) return new Array(groups).fill(1);
    for (;;) {
      const labels: number[] = [];
      let blocks = 0;
      for (let k = 0; k < groups; k++) labels.push(labels[random.integer(k + 1)] ?? ++blocks);
      const zero = random.integer(groups + 1);
      if (blocks > 1 && zero <= blocks && (labels[0] === labels[1]) === (kind === TOGETHER)) {
        return labels.map((label) => (label === zero ? 0 : label));
      }
    }
  }
}
