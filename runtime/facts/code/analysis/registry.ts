import { ancestors, folderOf, within } from "../../workspace.ts";
import { extensionOf } from "../languages.ts";
import type { Range } from "../syntax/tree.ts";
import { readMember } from "./access.ts";
import { withTypeValue } from "./classes.ts";
import type { Frame } from "./frame.ts";
import { loadModule } from "./modules.ts";
import { force } from "./names.ts";
import { joinAll, NONE, UNKNOWN, type Value } from "./value.ts";

/** What is called to make the values that a file stores under a key, at once or by way of a variable. */
function makersIn(text: string, key: string): string[] {
  const assigned = (target: string): RegExpExecArray[] => [
    ...text.matchAll(new RegExp(`${target} *= *(?:await +)?([\\w.]+)(\\()?`, "g")),
  ];
  return assigned(`\\[["']${key}["']\\]`)
    .flatMap((match) => (match[2] ? [match] : assigned(`\\b${match[1] ?? ""}`)))
    .flatMap(([, name, isCalled]) => (name && isCalled ? [name] : []));
}

/**
 * An instance of each of the project's classes that start-up code stores under a key, as in `app["users"] = Users(db)`.
 * That code imports the handlers and not the reverse, so it is sought in the current file's folder and those above.
 */
export function registered(frame: Frame, key: string, at: Range): Value | undefined {
  if (!/^[\w-]+$/.test(key)) return undefined;
  const { workspace } = frame.run;
  const { path: current } = frame.module.file;
  const paths = ancestors(folderOf(current)).flatMap((folder) =>
    workspace
      .list(folder)
      .flatMap((name) => (extensionOf(name) === extensionOf(current) ? within(folder, name) : NONE)),
  );
  const instances = paths.flatMap((path) =>
    makersIn(workspace.read(path) ?? "", key).flatMap((maker) => {
      const module = loadModule(frame, path)?.value ?? UNKNOWN;
      const type = maker.split(".").reduce((owner, name) => force(readMember(frame, owner, name, at)), module);
      return type.objects[0]?.shape === "class" ? withTypeValue(frame, UNKNOWN, type) : NONE;
    }),
  );
  return instances.length > 0 ? joinAll(instances) : undefined;
}
