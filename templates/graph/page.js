const { nodes, edges } = JSON.parse(document.getElementById("drawing").textContent);
const [search, filter] = document.querySelectorAll("input");
const [details, results] = ["details", "results"].map((id) => document.getElementById(id));
const toneOf = (name) => getComputedStyle(document.querySelector(`.legend .${name}`)).getPropertyValue("--tone");
const size = (node) => 12 + 4 * Math.sqrt(node.data("fanIn"));

const graph = cytoscape({
  container: document.querySelector("main"),
  elements: [...nodes, ...edges].map((data) => ({ data: { ...data, worst: data.findings?.[0]?.severity ?? "" } })),
  maxZoom: 2.5,
  layout: {
    name: "fcose",
    animate: false,
    idealEdgeLength: 70,
    nodeRepulsion: 9000,
    nodeDimensionsIncludeLabels: nodes.length < 100,
  },
  style: [
    {
      selector: "node",
      style: {
        label: "data(name)",
        width: size,
        height: size,
        "background-color": "#a9b3c2",
        "font-size": 11,
        "min-zoomed-font-size": 7,
        "text-outline-color": "#fff",
        "text-outline-width": 2,
      },
    },
    { selector: "node[risk != 'low']", style: { "border-width": 1.5, "border-color": "#39445a" } },
    { selector: "node[fanIn >= 15]", style: { "font-size": 18 } },
    ...["low", "medium", "high", "critical"].map((name) => ({
      selector: `node[worst = '${name}']`,
      style: { "background-color": toneOf(name) },
    })),
    {
      selector: "edge",
      style: {
        width: 1,
        "curve-style": "straight",
        "target-arrow-shape": "triangle",
        "line-color": "#c5cbd5",
        "target-arrow-color": "#9aa3b2",
      },
    },
    { selector: ".faded", style: { opacity: 0.12 } },
  ],
});

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function listItem(node) {
  const item = element("li", "", node.data("worst"));
  item.append(
    Object.assign(element("button", node.data("name")), { title: node.data("file"), onclick: () => select(node) }),
  );
  return item;
}

function focus(elements) {
  graph.elements().addClass("faded");
  elements.removeClass("faded");
  if (elements.nonempty()) graph.fit(elements, 40);
}

function select(node) {
  const { name, file, line, doc, fanIn, risk, findings } = node.data();
  const list = (title, items) => {
    const all = element("ul", "");
    all.append(...items);
    return items.length > 0 ? [element("h3", title), all] : [];
  };
  details.replaceChildren(
    element("h2", name),
    element("p", `${file}:${line}, fan-in ${fanIn}, ${risk} risk`, "quiet"),
    element("p", doc),
    ...list(
      "Findings",
      findings.map((it) => element("li", `${it.rule}, line ${it.line}: ${it.message}`, it.severity)),
    ),
    ...list("Called by", node.incomers("node").map(listItem)),
    ...list("Calls", node.outgoers("node").map(listItem)),
  );
  results.replaceChildren();
  focus(node.closedNeighborhood());
}

function narrow() {
  const query = search.value.trim().toLowerCase();
  const matching = graph.nodes().filter((node) => {
    const { name, file, findings } = node.data();
    const text = [name, file, ...findings.map(({ rule }) => rule)].join(" ").toLowerCase();
    return text.includes(query) && (!filter.checked || findings.length > 0);
  });
  details.replaceChildren(...(matching.empty() ? [element("p", "Nothing matches.")] : []));
  results.replaceChildren(...matching.map(listItem));
  focus(matching.union(matching.edgesWith(matching)));
}

graph.on("tap", ({ target }) => (target !== graph && target.isNode() ? select(target) : narrow()));
for (const input of [search, filter]) input.addEventListener("input", narrow);
narrow();
