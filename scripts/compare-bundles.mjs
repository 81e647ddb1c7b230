// Fails unless two bundles hold the same files. Their own bytes may differ, since zlib's output varies between releases.
import { readFileSync } from "node:fs";
import tools from "../dist/build-tools.cjs";

const [committed, fresh] = await Promise.all(
  process.argv.slice(2).map((path) => tools.readArchive(readFileSync(path))),
);
const names = new Set([...committed.keys(), ...fresh.keys()]);
const changed = [...names].filter(
  (name) => !committed.has(name) || !fresh.has(name) || Buffer.compare(committed.get(name), fresh.get(name)) !== 0,
);
if (changed.length > 0) {
  console.error(`${process.argv[2]} is stale (${changed.join(", ")}); run \`make bundle\``);
  process.exitCode = 1;
}
