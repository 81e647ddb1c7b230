// The libraries that dist/ holds copies of must come with their licences.
import { readdirSync, readFileSync } from "node:fs";

/** `paths` are the files that went into the build. */
export function noticesFor(paths) {
  const folders = new Set(paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const packages = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice|thirdpartynotices)(?!.*s$)/i.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
    return [`===== ${name} ${version} (${license}) =====`, ...texts].join("\n\n");
  });
  // These come inside other packages or compiled Wasm, with no licence file of their own.
  const embedded = readFileSync(new URL("embedded-notices.txt", import.meta.url), "utf8");
  return [...new Set(packages), embedded].join("\n\n");
}
