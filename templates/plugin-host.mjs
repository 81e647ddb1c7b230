// Loads one tool plugin in a process of its own. It lists the plugin's tools, or makes one call, and writes the answer to a file.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { plugin, answer, call } = JSON.parse(readFileSync(0, "utf8"));
try {
  const tools = [];
  const { register } = await import(pathToFileURL(plugin).href);
  await register({ register: (tool) => tools.push(tool) });
  const result = call ? await tools.find(({ name }) => name === call.name).execute(call.input) : tools;
  writeFileSync(answer, JSON.stringify({ result: result ?? "" }));
} catch (error) {
  writeFileSync(answer, JSON.stringify({ error: String(error?.message ?? error) }));
}
// A timer or a socket that the plugin left open would keep the process.
process.exit();
