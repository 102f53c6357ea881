import type { GroupData } from "../data/dataset.js";
import { InputError } from "../errors.js";
import { withArena } from "../kernels/arena.js";
import { packedIndex } from "../linalg/packed.js";
import { PanelMatrix } from "../linalg/panel-matrix.js";
import { quote } from "../wording.js";

/**
 * E(ρ | data) under the conjugate prior W(3, `ridge`·I), packed. The posterior is Wishart with ν = n + p + 2 and scale
 * (S + `ridge`·I)⁻¹, and a correlation of a Wishart matrix has mean ρ(1 − (1 − ρ²)/2ν) up to terms in 1/ν².
 */
export function wishartPartialCorrelations(group: GroupData, ridge: number): Float64Array {
  const p = group.present.length;
  const ridged = group.scatter.slice();
  for (let i = 0; i < p; i++) ridged[packedIndex(i, i)] += ridge;
  const scale = withArena(() => new PanelMatrix(p));
  if (Number.isNaN(scale.invert(ridged))) {
    throw new InputError(
      `Group ${quote(group.name)} is too nearly singular for a Wishart rule. Use --edge-rule threshold.`,
    );
  }
  const degrees = group.degrees + p + 2;
  const partial = new Float64Array(ridged.length);
  for (let i = 0; i < p; i++) {
    for (let j = 0; j < i; j++) {
      const rho = -scale.get(i, j) / Math.sqrt(scale.get(i, i) * scale.get(j, j));
      partial[packedIndex(i, j)] = rho * (1 - (1 - rho * rho) / (2 * degrees));
    }
  }
  return partial;
}
