// The report's own style and script. They are fixed, so that the page's policy can allow them and nothing else by hash.

export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --critical: #a3175f; --high: #c62f22; --medium: #a86400; --low: #2670b5; --good: #23803c; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin-top: 2.5rem; } .quiet { opacity: .75; }
.tiles, .charts, form { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: 1rem; margin: 1rem 0; }
.charts { grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr)); }
.tiles > div, figure, .finding { border: 1px solid var(--line); border-radius: .5rem; padding: .75rem 1rem; margin: 0; }
.tiles b { display: block; font-size: 1.8rem; } figcaption { font-weight: 600; }
.bar { display: grid; grid-template-columns: 11rem 1fr 2.5rem; gap: .5rem; align-items: center; font-size: .85rem; }
.bar svg { width: 100%; height: .7rem; fill: var(--tone, #789); } .bar :last-child { text-align: right; }
.critical { --tone: var(--critical); } .high, .findings, .failed { --tone: var(--high); } .low { --tone: var(--low); }
.medium, .accepted-findings, .incomplete { --tone: var(--medium); } .no-findings { --tone: var(--low); } .passed { --tone: var(--good); }
.badge { background: var(--tone, #667); color: #fff; border-radius: .3rem; padding: .05rem .45rem; font-size: .8rem; white-space: nowrap; }
.tiles .passed, .tiles .failed { color: var(--tone); }
.finding { margin: .5rem 0; } summary { cursor: pointer; } pre { background: var(--soft); padding: .5rem; white-space: pre-wrap; }
label, select, input { display: block; width: 100%; box-sizing: border-box; font: inherit; } select, input { height: 2rem; }
table { border-collapse: collapse; width: 100%; } th, td { text-align: left; border-bottom: 1px solid var(--line); padding: .3rem .5rem; vertical-align: top; }
th { white-space: nowrap; } .rules { max-height: 12rem; overflow-y: auto; font-size: .8rem; }
.controls { table-layout: fixed; } .controls th { width: 9rem; } .controls th:first-child { width: 10.5rem; }
.controls th:nth-child(2) { width: auto; } .controls th:is(:nth-child(4), :nth-child(5)) { width: 5rem; }
@media (max-width: 54rem) {
  .tiles { grid-template-columns: 1fr 1fr; } .tiles b { font-size: 1.3rem; }
  :is(.controls, .accepted) tr { display: flex; flex-wrap: wrap; gap: .1rem .75rem; padding: .5rem 0; border-bottom: 1px solid var(--line); }
  :is(.controls, .accepted) td { border: 0; padding: 0; } .controls tr:first-child, .uncovered [data-label] { display: none; }
  .controls td:first-child { font-weight: 600; } .controls td:nth-child(2), .accepted td:nth-child(3) { width: 100%; }
  [data-label] { font-size: .85rem; } [data-label]::before { content: attr(data-label) " "; opacity: .75; } [data-label] details { display: inline-block; vertical-align: top; }
}
@media print { form { display: none; } .badge { print-color-adjust: exact; } }
`;

export const SCRIPT = `
const form = document.querySelector("form");
const findings = [...document.querySelectorAll(".finding")];
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const { severity, gate, search } = Object.fromEntries(new FormData(form));
  for (const finding of findings) {
    const isChosen = (!severity || finding.dataset.severity === severity) && (!gate || finding.dataset.gate === gate);
    finding.hidden = !isChosen || !finding.textContent.toLowerCase().includes(search.trim().toLowerCase());
  }
  document.querySelector("output").textContent = findings.filter((finding) => !finding.hidden).length;
});
addEventListener("beforeprint", () => document.querySelectorAll("body > details").forEach((part) => (part.open = true)));
`;
