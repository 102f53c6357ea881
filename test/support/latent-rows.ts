import { Random } from "../../src/random/random.js";
import { range } from "./engine.js";

/** Ways to observe a latent normal in part. */
export const COARSENINGS = {
  binary: (z) => Number(z > 0.4),
  ordinal: (z) => 1 + [-0.6, 0.3, 1.4].filter((cut) => cut < z).length,
  missing: (z, random) => (random.uniform() < 0.25 ? null : z),
};

/** Rows whose columns all rise with `age` and, given it, have one latent correlation. */
export function coarseRows(count, correlation, columns, seed = 1) {
  const random = new Random(seed);
  return range(count).map(() => {
    const [age, common] = [random.normal(), random.normal()];
    const latent = () => 0.8 * age + Math.sqrt(correlation) * common + Math.sqrt(1 - correlation) * random.normal();
    const cells = Object.entries(columns).map(([name, observe]) => [name, observe(latent(), random)]);
    return { ...Object.fromEntries(cells), age };
  });
}
