import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execute, scratchFolder } from "../../project/execute.ts";
import { packagePath } from "../../runtime/assets.ts";
import { isRecord, listOf } from "../../runtime/collections.ts";
import { messageOf } from "../../runtime/errors.ts";
import { withoutKeys } from "./desk.ts";
import { filesIn, isExtensionTrusted, PROJECT_FOLDER, projectFolder, userFolder } from "./extensions.ts";
import { TOOLS, type Tool } from "./tools.ts";

const SECONDS = { loading: 10, calling: 120 };

async function runPlugin(
  root: string,
  plugin: string,
  call?: { name: string; input: unknown },
  signal?: AbortSignal,
): Promise<unknown> {
  const answer = join(scratchFolder(), "answer");
  const options = {
    cwd: root,
    env: withoutKeys(process.env),
    input: JSON.stringify({ plugin, answer, call }),
    seconds: call ? SECONDS.calling : SECONDS.loading,
    keptBytes: 0,
    signal,
  };
  const { stopped } = await execute([process.execPath, packagePath("templates", "plugin-host.mjs")], options);
  const { result, error } = (
    existsSync(answer)
      ? JSON.parse(readFileSync(answer, "utf8"))
      : { error: `it ${stopped ?? "ended without an answer"}` }
  ) as { result?: unknown; error?: string };
  if (error !== undefined) throw new Error(error);
  return result;
}

function toolOf(root: string, plugin: string, listed: unknown, isStillTrusted: () => boolean): Tool {
  const {
    name,
    description,
    parameters = { type: "object", properties: {} },
  } = isRecord(listed) ? listed : ({} as Record<string, unknown>);
  if (
    typeof name !== "string" ||
    !/^[a-z]\w{0,63}$/i.test(name) ||
    typeof description !== "string" ||
    !isRecord(parameters)
  )
    throw new Error("a tool needs a `name` of letters, digits and underscores, and a `description`");
  return {
    name,
    description,
    parameters,
    async run(input, call) {
      await call.allow({}, { tool: "mcp", server: basename(plugin, ".mjs"), name, arguments: input });
      if (!isStillTrusted()) throw new Error("the project's plugins have changed since the user trusted them");
      const result = await runPlugin(root, plugin, { name, input }, call.toolbox.approver.signal);
      return typeof result === "string" ? result : JSON.stringify(result);
    },
  };
}

/** The user's plugins, and the project's once they are trusted. One that fails is told of, and left out. */
export async function pluginTools(root: string, tell: (line: string) => void): Promise<Tool[]> {
  const [users = [], projects = []] = [userFolder("plugins"), projectFolder(root, "plugins")].map((folder) =>
    filesIn(folder, /\.mjs$/),
  );
  const isTrusted = (): boolean => isExtensionTrusted(root, "plugins");
  const loads = projects.length === 0 || isTrusted();
  if (!loads)
    tell(`note: the plugins in ${PROJECT_FOLDER}/plugins are not loaded; read them, and run \`gatewright trust\``);
  const tools: Tool[] = [];
  for (const plugin of [...users, ...(loads ? projects : [])]) {
    try {
      for (const tool of listOf(await runPlugin(root, plugin)).map((listed) =>
        toolOf(root, plugin, listed, () => users.includes(plugin) || isTrusted()),
      )) {
        if ([...TOOLS, ...tools].some(({ name }) => name === tool.name))
          throw new Error(`there is another tool \`${tool.name}\``);
        tools.push(tool);
      }
    } catch (error) {
      tell(`note: the plugin ${plugin} failed: ${messageOf(error)}`);
    }
  }
  return tools;
}
