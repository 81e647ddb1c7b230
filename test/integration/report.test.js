import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { fakeToken, FLASK_INJECTION, project, ROOT } from "../support/project.js";

const { chromium } = createRequire(join(ROOT, ".tools/browser/package.json"))("playwright-core");

const NAME = `"><img src=x onerror=alert(1)>&amp;.py`;
const REASON = "</td></table><iframe src=x></iframe>";

function findChromium() {
  const installed = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? installed;
  if (!path) throw new Error("install Chromium (on Debian: apt-get install chromium), or set CHROMIUM to its path");
  return path;
}

// Every address in the hostile text is this server's, so a request that got out would arrive here.
const received = [];
const server = createServer((request, response) => response.end(String(received.push(request.url))));
let browser, origin, comment, address;

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
  comment = `# </pre><script>alert(2)</script><img src="${origin}/image">`;
  const app = project({
    [NAME]: FLASK_INJECTION.replace("])", `])  ${comment}`),
    "token.txt": fakeToken("report"),
    "compose.yaml": "services: { app: { image: app:1, privileged: true } }\n",
    "waived.py": FLASK_INJECTION,
    "gatewright.yaml": JSON.stringify({
      waivers: [{ rule: "command-injection", paths: ["waived.py"], reason: REASON }],
    }),
  });
  expect(app.run(["report", "--output", "report.html"]).stderr).toContain("wrote");
  address = pathToFileURL(app.path("report.html")).href;
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

async function open(options, url = address) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const seen = { requests: [], problems: [] };
  page.on("request", (request) => seen.requests.push(request.url()));
  page.on("pageerror", (error) => seen.problems.push(error.message));
  page.on("console", (message) => seen.problems.push(message.text()));
  page.on("dialog", (dialog) => {
    seen.problems.push(`dialog ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(url);
  return { page, ...seen };
}

test("findings are filtered by severity, gate and text, and counted", async () => {
  const { page } = await open();
  const shown = async () => {
    const rules = await page.locator(".finding:visible summary b").allTextContents();
    expect(await page.locator("output").textContent()).toBe(String(rules.length));
    return rules.sort();
  };
  const all = await shown();
  expect(all).toEqual(expect.arrayContaining(["command-injection", "privileged-container", "source-host-token"]));
  await page.selectOption("[name=severity]", "critical");
  expect(await shown()).toEqual(["command-injection", "source-host-token"]);
  await page.selectOption("[name=gate]", "secrets");
  expect(await shown()).toEqual(["source-host-token"]);
  await page.fill("[name=search]", " PRIVILEGED-container ");
  expect(await shown()).toEqual([]);
  for (const name of ["severity", "gate"]) await page.selectOption(`[name=${name}]`, "");
  await page.press("[name=search]", "Enter");
  expect(await shown()).toEqual(["privileged-container"]);
  await page.fill("[name=search]", "");
  expect(await shown()).toEqual(all);
});

// With the page's policy off, only the escaping stands between the text and the browser.
test.each([false, true])("hostile text stays text and loads nothing, with bypassCSP %s", async (bypassCSP) => {
  const { page, requests, problems } = await open({ bypassCSP });
  const finding = page.locator(".finding[data-gate=code]");
  await finding.locator("summary").click();
  expect(await finding.locator("summary code").innerText()).toBe(`${NAME}:5`);
  expect(await finding.locator("pre").innerText()).toContain(comment);
  expect(await page.locator(".accepted td").last().textContent()).toContain(REASON);
  expect(await page.locator("[src], [href], [onerror]").count()).toBe(0);
  expect(await page.locator("script").count()).toBe(1);
  expect({ requests, problems, received }).toEqual({ requests: [address], problems: [], received: [] });
});

test("the page's policy refuses a request even from a script", async () => {
  const { page } = await open();
  await expect(page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => "sent"), origin)).rejects.toThrow(
    "Failed to fetch",
  );
  expect(received).toEqual([]);
});

test("the call graph is drawn and searched, shows findings, and keeps names as text", async () => {
  const app = project({
    [NAME]: `${FLASK_INJECTION}    helper()\n\ndef helper():\n    "</script><script>alert(3)</script>"\n\ndef alone():\n    pass\n`,
  });
  const draw = (...args) => app.run(["graph", "--output", "graph.html", "--no-open", ...args]).stderr;
  expect([draw("--max-nodes", "1"), draw("--include-orphans"), draw()].map((it) => /\d of \d/.exec(it)[0])).toEqual([
    "1 of 2",
    "3 of 3",
    "2 of 2",
  ]);
  const { page, requests, problems } = await open({}, pathToFileURL(app.path("graph.html")).href);
  expect(await page.locator("main canvas").count()).toBeGreaterThan(0);
  await page.fill("[type=search]", "command-inj");
  await page.click("#results button");
  expect(await page.locator("#details").textContent()).toContain(`view${NAME}:4`);
  await page.click("#details button");
  expect(await page.locator("#details").textContent()).toContain("</script><script>alert(3)");
  expect([requests.length, problems]).toEqual([1, []]);
});
