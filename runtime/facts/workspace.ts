/** The project's files, by root-relative paths with forward slashes. Extractors see nothing else. */
export interface Workspace {
  /** Undefined when there is no such text file. */
  read(path: string): string | undefined;
  /** The names in a folder, sorted. "" is the root. */
  list(folder: string): readonly string[];
  /** Tells what `list` would, where it matters that only this one name was asked about. */
  readonly has?: (path: string) => boolean;
  /** The root folder's own name, which is part of a Python package's name. */
  readonly name: string;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const exists = (workspace: Workspace, path: string): boolean =>
  workspace.has?.(path) ?? workspace.list(folderOf(path)).includes(baseNameOf(path));

export const within = (folder: string, name: string): string =>
  folder === "" || name === "" ? folder + name : `${folder}/${name}`;

/** A folder and those above it, nearest first, ending with the root. */
export function ancestors(folder: string): string[] {
  return folder === "" ? [""] : [folder, ...ancestors(folderOf(folder))];
}

export function memoryWorkspace(files: Readonly<Record<string, string>>): Workspace {
  const texts = new Map(Object.entries(files));
  return {
    name: "",
    read: (path) => texts.get(path),
    list(folder) {
      const prefix = folder === "" ? "" : `${folder}/`;
      const inside = [...texts.keys()].filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).split("/", 1)[0] ?? ""))].sort();
    },
  };
}
