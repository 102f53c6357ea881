/** The parts of a summary as flat records. */
import { countEnds } from "../posterior/centrality.js";
import type { Estimate, Matrix, Summary } from "../posterior/summary.js";
import type { Cell } from "./csv.js";

type Row = Record<string, Cell>;

/** Every variable in every group; one that the group lacks has empty cells. */
export function* nodeTable({ groups, variables }: Summary): Generator<Row> {
  for (const { name, nodes, edges } of groups) {
    const byVariable = new Map(nodes.map((node) => [node.variable, node]));
    const degrees = countEnds(edges);
    for (const variable of variables) {
      const node = byVariable.get(variable);
      yield {
        group: name,
        variable,
        edges: degrees.get(variable) ?? 0,
        ...columns("strength", node?.strength),
        ...columns("expectedInfluence", node?.expectedInfluence),
      };
    }
  }
}

/** Every variable's change between every two groups. */
export function* nodeDifferenceTable({ comparisons, variables }: Summary): Generator<Row> {
  for (const { from, to, nodes, differences } of comparisons) {
    const byVariable = new Map(nodes.map((node) => [node.variable, node]));
    const listed = countEnds(differences);
    for (const variable of variables) {
      const node = byVariable.get(variable);
      yield {
        from,
        to,
        variable,
        listed: listed.get(variable) ?? 0,
        ...columns("rewiring", node?.rewiring),
        ...columns("strength", node?.strength),
        ...columns("expectedInfluence", node?.expectedInfluence),
      };
    }
  }
}

export function groupTable({ groups }: Summary): Row[] {
  return groups.map(({ name, rows, edges, edgeCount, globalStrength }) => ({
    group: name,
    rows,
    edges: edges.length,
    ...(edgeCount && columns("edgeCount", edgeCount)),
    ...columns("globalStrength", globalStrength),
  }));
}

export function comparisonTable({ comparisons, similarity, model }: Summary): Row[] {
  return comparisons.map(({ from, to, verdict, differences, bayesFactor, globalStrength }, position) => {
    const { correlation, differingPairs, thetaMean, thetaNonzero } = similarity[position];
    return {
      from,
      to,
      verdict,
      listed: differences.length,
      correlation,
      ...columns("globalStrength", globalStrength),
      ...(model === "joint" && {
        bayesFactor: bayesFactor?.value,
        bayesFactorBound: bayesFactor?.bound,
        ...columns("differingPairs", differingPairs),
      }),
      ...(thetaMean !== undefined && { thetaMean, thetaNonzero }),
    };
  });
}

/** The corner cell says what the matrix holds. */
export function* matrixRows(corner: string, variables: string[], matrix: Matrix): Generator<Cell[]> {
  yield [corner, ...variables];
  for (const [row, values] of matrix.entries()) yield [variables[row], ...values];
}

function columns(name: string, value: Estimate | null | undefined): Row {
  return { [name]: value?.estimate, [`${name}Lower`]: value?.interval[0], [`${name}Upper`]: value?.interval[1] };
}
