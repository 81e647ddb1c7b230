import { ancestors, folderOf, within } from "../../workspace.ts";
import type { Frame } from "./frame.ts";
import { HeapObject, setField } from "./heap.ts";
import { constant, objectValue, value, type Value } from "./value.ts";

/** The field by which a rule can tell that a table of settings was read from a file of the project. */
export const LOADED_FROM = "loaded_from";

const RESOURCE_FOLDERS = ["", "resources", "src/main/resources"];
const ENTRY = /^[ \t]*([\w.-]+)[ \t]*[=: \t][ \t]*(.*?)[ \t\r]*$/gm;

/** A deployment may replace the file, so its text is what rules see, but it decides no branch. */
export const setting = (text: string): Value => value({ fallback: text });

/** The entries of the `.properties` file that is nearest to the current file under this name. */
export function readProperties(frame: Frame, name: string): Value | undefined {
  if (!name.endsWith(".properties") || name.includes("..")) return undefined;
  const paths = ancestors(folderOf(frame.module.file.path)).flatMap((folder) =>
    RESOURCE_FOLDERS.map((resources) => within(within(folder, resources), name.replace(/^\.?\//, ""))),
  );
  for (const path of paths) {
    const text = frame.run.workspace.read(path);
    if (text === undefined) continue;
    const table = new HeapObject("map");
    setField(frame, table, LOADED_FROM, constant(path), true);
    for (const [, key = "", entry = ""] of text.replace(/\\\r?\n[ \t]*/g, "").matchAll(ENTRY))
      setField(frame, table, key, setting(entry), true);
    return objectValue(table);
  }
  return undefined;
}
