import { join } from "node:path";
import { withIndex } from "../../project/index/index.ts";
import { search } from "../../project/index/search.ts";
import { isRecord, unique } from "../../runtime/collections.ts";
import { settle } from "../plans/apply.ts";
import { realPathOf, versionAt } from "../plans/edits.ts";
import { parsePlan, type Plan } from "../plans/plan.ts";
import { reviewPlan } from "../plans/review.ts";
import type { ToolShape } from "./models.ts";
import type { Call } from "./toolbox.ts";
import { fetchJudged, withoutMarkup } from "./web.ts";

const SEARCH_RESULTS = 12;
export const READ_CHARACTERS = 100_000;

export interface Tool extends ToolShape {
  /** It masks its own result, which a second mask would make differ from what `Drafts` has on record. */
  readonly isMasked?: boolean;
  /** Each asks `call` for leave before it does anything. */
  readonly run: (input: Readonly<Record<string, unknown>>, call: Call) => Promise<string>;
}

function tool<K extends string>(
  name: string,
  description: string,
  fields: Record<K, string>,
  run: (input: Record<K, string>, call: Call) => Promise<string>,
): Tool {
  const names = Object.keys(fields) as K[];
  const properties = Object.fromEntries(names.map((key) => [key, { type: "string", description: fields[key] }]));
  return {
    name,
    description,
    parameters: { type: "object", properties, required: names, additionalProperties: false },
    run(input, call) {
      // Models give an issue's number as a number, whatever the schema says.
      const missing = names.find((key) => typeof input[key] !== "string" && typeof input[key] !== "number");
      if (missing !== undefined) throw new Error(`\`${missing}\` must be a string`);
      return run(Object.fromEntries(names.map((key) => [key, String(input[key])])) as Record<K, string>, call);
    },
  };
}

/** A subagent's edits and commands are plans like any other, so they are judged, approved and undone alike. */
async function asPlan({ toolbox }: Call, plan: Plan): Promise<string> {
  const desk = await toolbox.desk.reopen();
  const { outcome, detail } = await settle(
    desk,
    await reviewPlan(desk.project, await desk.setting(), parsePlan(JSON.stringify(plan))),
    toolbox.approver,
  );
  if (outcome !== "applied" && outcome !== "failed" && outcome !== "shown") throw new Error(`${outcome} ${detail}`);
  return `${outcome === "shown" ? "shown to the user, and not applied" : outcome}\n${detail}`;
}

/** What is kept out of git is often private, in ways that no rule recognises. */
async function requireShared({ toolbox: { desk, approver } }: Call, path: string): Promise<void> {
  const files = await (await desk.reopen()).project.all();
  // A submodule is listed as one entry.
  if (files.some((file) => file === path || path.startsWith(`${file}/`))) return;
  if (!(await approver.confirm?.(desk.mask(`Git ignores ${path}. Send it to the model?`))))
    throw new Error("git ignores it, and the user has not allowed it to be read");
}

const fetching = (call: Call, url: string, headers?: Record<string, string>): Promise<string> =>
  fetchJudged(new URL(url), {
    headers,
    signal: call.toolbox.approver.signal,
    judge: (it, addresses) => call.allowUrl(it, addresses),
  });

const PATH = "Relative to the project's root";

export const TOOLS: readonly Tool[] = [
  {
    isMasked: true,
    ...tool("read", "Gives a file's whole text.", { path: PATH }, async ({ path: given }, call) => {
      const { desk, drafts } = call.toolbox;
      const path = realPathOf(desk.root, given);
      await call.allow({ path }, { tool: "read", path: join(desk.root, path) });
      const { bytes } = versionAt(desk.root, path) ?? {};
      if (!bytes || bytes.includes(0)) throw new Error(bytes ? "it is not a text file" : "there is no such file");
      await requireShared(call, path);
      return bytes.length > READ_CHARACTERS
        ? `${drafts.hide(bytes.toString(), path).slice(0, READ_CHARACTERS)}\n(the rest is cut off)`
        : drafts.show(path, bytes);
    }),
  },
  tool(
    "ls",
    "Lists a folder's files, less those that git ignores.",
    { path: `${PATH}, or "."` },
    async ({ path }, call) => {
      await call.allow({});
      const prefix = path.replace(/^\.(\/|$)|\/$/g, "").replace(/.$/, "$&/");
      const files = (await (await call.toolbox.desk.reopen()).project.all()).filter(
        (file) => file.startsWith(prefix) && call.covers(file),
      );
      return (
        unique(files.map((file) => file.slice(prefix.length).replace(/\/.*/, "/"))).join("\n") ||
        "there are no files there"
      );
    },
  ),
  tool(
    "search",
    "Finds functions and text in the project, by names or by words.",
    { query: "A few words" },
    async ({ query }, call) => {
      await call.allow({});
      const { project } = await call.toolbox.desk.reopen();
      const hits = (await withIndex(project, {}, (index) => search(index, query, 10 * SEARCH_RESULTS))).filter(
        ({ file }) => call.covers(file),
      );
      return (
        hits
          .slice(0, SEARCH_RESULTS)
          .map(({ file, line, symbol }) => `${file}:${String(line)} ${symbol}`)
          .join("\n") || "nothing matches"
      );
    },
  ),
  tool(
    "edit",
    "Writes a file. Read it first if it exists.",
    { path: PATH, content: "Its whole new text" },
    async ({ path: given, content }, call) => {
      const { desk, drafts } = call.toolbox;
      const path = realPathOf(desk.root, given);
      await call.allow({ path });
      return asPlan(
        call,
        drafts.completed({
          summary: `edit ${path}`,
          files: [{ action: versionAt(desk.root, path) ? "modify" : "create", path, content }],
        }),
      );
    },
  ),
  tool(
    "shell",
    "Runs a command in the project's root, if the user approves it.",
    { command: "For bash" },
    async ({ command }, call) => {
      await call.allow({});
      return asPlan(call, { commands: [{ cmd: command }] });
    },
  ),
  tool("http", "Fetches a public web page.", { url: "An http or https URL" }, async ({ url }, call) =>
    withoutMarkup(await fetching(call, url)),
  ),
  tool("web_search", "Searches the web.", { query: "A few words" }, async ({ query }, call) =>
    withoutMarkup(await fetching(call, `https://html.duckduckgo.com/html/?q=${encodeURIComponent(query)}`)),
  ),
  tool(
    "github_issue",
    "Gives a GitHub issue or pull request.",
    { repository: "owner/name", number: "Its number" },
    async ({ repository, number }, call) => {
      if (!/^[\w-]+\/(?!\.+ )[\w.-]+ \d+$/.test(`${repository} ${number}`))
        throw new Error("give a repository as owner/name, and a number");
      const { GITHUB_TOKEN: token } = process.env;
      const issue: unknown = JSON.parse(
        await fetching(
          call,
          `https://api.github.com/repos/${repository}/issues/${number}`,
          token ? { authorization: `Bearer ${token}` } : {},
        ),
      );
      return isRecord(issue) ? JSON.stringify({ title: issue.title, state: issue.state, body: issue.body }) : "";
    },
  ),
];
