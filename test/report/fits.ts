import { fit } from "../../src/fit.js";
import { Random } from "../../src/random/random.js";

export const HOSTILE_VARIABLES = [
  "<script>alert(1)</script>",
  "=1+1",
  'a,"b"',
  "Глюкоза β",
  "</svg>&amp;<!--",
  "__proto__",
];
export const HOSTILE_GROUPS = ["<img src=x onerror=alert(1)>", "../ü"];

/** Each variable leans on the one before; in every second group the first such link has the other sign. */
export function linkedRows(variables, groups, rows = 120) {
  const random = new Random(7);
  return Object.fromEntries(
    groups.map((name, group) => {
      const draw = () => {
        let value = 0;
        return variables.map((_, at) => {
          value = (at === 1 && group % 2 === 1 ? -0.8 : 0.8) * value + random.normal();
          return value;
        });
      };
      return [name, { variables, rows: Array.from({ length: rows }, draw) }];
    }),
  );
}

export function numbered(stem, count) {
  return Array.from({ length: count }, (_, at) => `${stem}${at + 1}`);
}

export function quickFit(data, options = {}) {
  return fit(data, { chains: 2, warmup: 40, draws: 110, ...options });
}
