import type { Comparison, Estimate, GroupSummary, NodeSummary, Pair, Summary } from "../posterior/summary.js";
import { escapeXml } from "./xml.js";

type Attributes = Record<string, string | number | undefined>;

interface Graph {
  attributes: Attributes;
  variables: string[];
  /** By variable. */
  nodes: Map<string, Attributes>;
  edges: { pair: Pair; attributes: Attributes }[];
}

export const GRAPHML_OPENING = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- Written by diffnet -->\n';

/** A group's selected edges. */
export function networkGraphml({ variables, model }: Summary, group: GroupSummary): Iterable<string> {
  return graphml({
    attributes: { name: group.name, model },
    variables,
    nodes: new Map(group.nodes.map((node) => [node.variable, nodeAttributes(node)])),
    edges: group.edges.map((edge) => ({
      pair: edge.pair,
      attributes: { ...edgeAttributes(edge), probability: edge.probability },
    })),
  });
}

/** A comparison's listed differences. */
export function differenceGraphml({ variables, model }: Summary, comparison: Comparison): Iterable<string> {
  const { from, to, verdict, nodes, differences } = comparison;
  return graphml({
    attributes: { name: `${to} minus ${from}`, model, verdict },
    variables,
    nodes: new Map(nodes.map((node) => [node.variable, { ...nodeAttributes(node), rewiring: node.rewiring.estimate }])),
    edges: differences.map((difference) => ({
      pair: difference.pair,
      attributes: {
        ...edgeAttributes(difference),
        // igraph keeps "from" and "to" for an edge's ends.
        fromEstimate: difference.from,
        toEstimate: difference.to,
        kind: difference.kind,
        probability: difference.probability,
        qValue: difference.qValue,
      },
    })),
  });
}

function nodeAttributes({ strength, expectedInfluence }: NodeSummary): Attributes {
  return { strength: strength.estimate, expectedInfluence: expectedInfluence.estimate };
}

/** Layouts and path lengths in igraph take `weight` and need it positive. */
function edgeAttributes({ estimate, interval }: Estimate): Attributes {
  return { weight: Math.abs(estimate), estimate, lower: interval[0], upper: interval[1] };
}

function* graphml({ attributes, variables, nodes, edges }: Graph): Generator<string> {
  const ids = new Map(variables.map((variable, position) => [variable, `n${position}`]));
  const named = variables.map((name) => ({ name, ...nodes.get(name) }));
  yield `${GRAPHML_OPENING}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n`;
  yield* keys("graph", [attributes]);
  yield* keys("node", named);
  yield* keys(
    "edge",
    edges.map((edge) => edge.attributes),
  );
  yield `  <graph id="G" edgedefault="undirected">\n    ${data("graph", attributes)}\n`;
  for (const node of named) yield `    <node id="${ids.get(node.name)}">${data("node", node)}</node>\n`;
  for (const { pair, attributes } of edges) {
    yield `    <edge source="${ids.get(pair[0])}" target="${ids.get(pair[1])}">${data("edge", attributes)}</edge>\n`;
  }
  yield "  </graph>\n</graphml>\n";
}

function* keys(owner: string, records: Attributes[]): Generator<string> {
  const types = new Map<string, string>();
  for (const record of records) {
    for (const [name, value] of defined(record)) types.set(name, typeof value === "number" ? "double" : "string");
  }
  for (const [name, type] of types) {
    yield `  <key id="${owner}_${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`;
  }
}

function data(owner: string, attributes: Attributes): string {
  return defined(attributes)
    .map(([name, value]) => `<data key="${owner}_${name}">${escapeXml(String(value))}</data>`)
    .join("");
}

function defined(attributes: Attributes): [string, Attributes[string]][] {
  return Object.entries(attributes).filter(([, value]) => value !== undefined);
}
