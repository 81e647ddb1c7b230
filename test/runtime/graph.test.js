import fc from "fast-check";
import Graph from "graphology";
import reference from "graphology-metrics/centrality/betweenness.js";
import { expect, test } from "vitest";
import { betweenness, cyclesOf, reach } from "../../runtime/facts/quality/graph.ts";

const graphs = fc
  .integer({ min: 3, max: 12 })
  .chain((size) => fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }))
  .map((edges) => edges.map((targets, node) => targets.filter((it) => it !== node)));

test("betweenness equals graphology's", () => {
  const property = fc.property(graphs, (edges) => {
    const graph = new Graph({ type: "directed" });
    for (const node of edges.keys()) graph.addNode(node);
    for (const [node, targets] of edges.entries()) for (const target of targets) graph.addEdge(node, target);
    const expected = reference(graph);
    for (const [node, score] of betweenness(edges).entries()) expect(score).toBeCloseTo(expected[node], 6);
  });
  fc.assert(property, { seed: 1 });
});

test("each group of nodes that reach one another gives one real cycle", () => {
  const property = fc.property(graphs, (edges) => {
    const groupOf = (node) => [...reach(edges, [node]).keys()].filter((it) => reach(edges, [it]).has(node));
    const firsts = [...edges.keys()].filter((node) => groupOf(node).length > 1 && Math.min(...groupOf(node)) === node);
    const cycles = cyclesOf(edges);
    expect(cycles.map(([first]) => first).sort()).toEqual(firsts.sort());
    for (const cycle of cycles)
      cycle.forEach((node, at) => expect(edges[node]).toContain(cycle[(at + 1) % cycle.length]));
  });
  fc.assert(property, { seed: 1 });
});
