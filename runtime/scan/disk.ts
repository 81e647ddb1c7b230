import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from "node:fs";
import { basename, isAbsolute, relative } from "node:path";
import { ensure, unique } from "../collections.ts";
import { codeOf, messageOf } from "../errors.ts";
import { dialectOfPath } from "../facts/code/languages.ts";
import { baseNameOf, folderOf, type Workspace } from "../facts/workspace.ts";
import { LIMITS, mebibytes } from "../limits.ts";
import { compareText, decode, sha256 } from "../text.ts";

/** A file that has no text; a separate case stops it from passing as clean. */
export type Content =
  | { readonly kind: "text"; readonly text: string; readonly hash: string }
  | {
      readonly kind: "missing" | "binary" | "special" | "unreadable";
      readonly reason: string;
      /** Given where the file may hold code or settings all the same. */
      readonly help?: string;
      /** How a file that is too large begins. */
      readonly head?: string;
      readonly hash?: string;
    };

/** Contents that stand in for those on disk. Null hides a file. */
export type Overlay = ReadonlyMap<string, Uint8Array | null>;

export interface Files extends Workspace {
  /** The folder on disk, where there is one. */
  readonly root: string | undefined;
  readonly overlay?: Overlay | undefined;
  /** Git's ids of the files that it knows to be unedited. */
  readonly blobs?: ReadonlyMap<string, string>;
  open(path: string): Content;
  /** Changes whenever the content may have. Undefined where that cannot be told without reading. */
  stamp(path: string): string | undefined;
  size(path: string): number;
}

const SNIFF_BYTES = 8000;
/** A file written this recently could be written again within one tick of the file system's clock. */
const SETTLING_MS = 2000;

/** By byte-order mark. Windows PowerShell writes UTF-16 whenever output is redirected. */
const WIDE_ENCODINGS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

const BINARY = { kind: "binary", reason: "binary file", hash: "binary" } as const;

function countControls(bytes: Buffer): number {
  let count = 0;
  for (let index = 0; index < bytes.length; index++) if ((bytes[index] as number) < 9) count++;
  return count;
}

/** Nothing that runs begins as AppleDouble, git-crypt or MPEG-TS files do, though they bear the names of source files. */
const isForeign = (head: Buffer): boolean => head[0] === 0 || head.toString("latin1", 0, 2) === "G@";

function contentOf(bytes: Buffer): Content {
  const head = bytes.subarray(0, SNIFF_BYTES);
  const hasNul = head.includes(0);
  const encoding = hasNul ? WIDE_ENCODINGS[head.toString("hex", 0, 2)] : undefined;
  // The mark of UTF-32 begins with that of UTF-16.
  if (encoding && head[2] === 0 && head[3] === 0)
    return { kind: "unreadable", reason: "it is saved as UTF-32", help: "save it as UTF-8, or add it to `exclude`" };
  // A stray NUL in a comment must not hide a source file.
  if (hasNul && !encoding && countControls(head) * 50 > head.length + 100)
    return isForeign(head) ? BINARY : { ...BINARY, help: "save it as UTF-8 text, or add it to `exclude`" };
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : decode(bytes);
  return { kind: "text", text: bytes.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text, hash: sha256(bytes) };
}

function oversized(start: Uint8Array): Content {
  const content = contentOf(Buffer.from(start.subarray(0, SNIFF_BYTES)));
  return {
    kind: "unreadable",
    reason: `it is larger than ${mebibytes(LIMITS.sourceFileBytes)}`,
    ...(content !== BINARY && { help: "split it, or add it to `exclude`", head: textOf(content) ?? "" }),
  };
}

function headOf(path: string): Buffer {
  const [file, head] = [openSync(path, "r"), Buffer.alloc(SNIFF_BYTES)];
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

export function overlaid(disk: Files, overlay: Overlay): Files {
  const added = new Map<string, Set<string>>();
  for (const [path, bytes] of overlay)
    for (let inner = bytes ? path : ""; inner !== ""; inner = folderOf(inner))
      ensure(added, folderOf(inner), () => new Set()).add(baseNameOf(inner));
  function open(path: string): Content {
    const bytes = overlay.get(path);
    if (!bytes) return bytes === null ? { kind: "missing", reason: "deleted" } : disk.open(path);
    return bytes.length > LIMITS.sourceFileBytes ? oversized(bytes) : contentOf(Buffer.from(bytes));
  }
  const listings = new Map<string, readonly string[]>();
  return {
    ...disk,
    overlay,
    open,
    read: (path) => textOf(open(path)),
    size: (path) => (overlay.has(path) ? (overlay.get(path)?.length ?? 0) : disk.size(path)),
    stamp: (path) => (overlay.has(path) ? undefined : disk.stamp(path)),
    list: (folder) =>
      ensure(listings, folder, () => {
        const kept = disk
          .list(folder)
          .filter((name) => overlay.get(folder === "" ? name : `${folder}/${name}`) !== null);
        return unique([...kept, ...(added.get(folder) ?? [])]).sort(compareText);
      }),
  };
}

const textOf = (content: Content): string | undefined => (content.kind === "text" ? content.text : undefined);

/** A link such as `a.py` to `a.txt` in the project runs as code, which its target is not scanned as. */
function hidesCode(root: string, path: string): boolean {
  const language = dialectOfPath(path)?.language;
  if (language === undefined || !existsSync(`${root}/${path}`)) return false;
  const target = relative(root, realpathSync.native(`${root}/${path}`));
  return !/^(\.\.|\.git)[\\/]/.test(target) && !isAbsolute(target) && dialectOfPath(target)?.language !== language;
}

export function diskFiles(root: string, overlay?: Overlay): Files {
  if (overlay) return overlaid(diskFiles(root), overlay);
  const listings = new Map<string, readonly string[]>();
  const stats = new Map<string, Stats | undefined>();
  const statOf = (path: string): Stats | undefined =>
    ensure(stats, path, () => {
      try {
        return lstatSync(`${root}/${path}`);
      } catch {
        return undefined;
      }
    });

  function open(path: string): Content {
    try {
      const own = statOf(path) ?? lstatSync(`${root}/${path}`);
      const stat = own.isSymbolicLink() && hidesCode(root, path) ? statSync(`${root}/${path}`) : own;
      if (stat.isDirectory()) accessSync(`${root}/${path}`, constants.R_OK);
      if (!stat.isFile())
        return {
          kind: "special",
          reason: stat.isSymbolicLink()
            ? "symbolic link"
            : stat.isDirectory()
              ? "submodule or nested repository"
              : "special file",
        };
      return stat.size > LIMITS.sourceFileBytes
        ? oversized(headOf(`${root}/${path}`))
        : contentOf(readFileSync(`${root}/${path}`));
    } catch (error) {
      // A name that is not UTF-8 was listed with U+FFFD in it, so the file is there but cannot be opened by that name.
      if (codeOf(error) === "ENOENT" && path.includes("\uFFFD"))
        return { kind: "unreadable", reason: "its name is not UTF-8", help: "rename it" };
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return { kind: "missing", reason: "deleted" };
      return {
        kind: "unreadable",
        reason: `it cannot be read: ${codeOf(error) ?? messageOf(error)}`,
        help: "make it readable, or add it to `exclude`",
      };
    }
  }

  return {
    root,
    name: basename(root),
    open,
    size: (path) => statOf(path)?.size ?? 0,
    stamp(path) {
      const stat = statOf(path);
      // Unlike the modification time, the change time cannot be set back.
      return stat?.isFile() && Date.now() - stat.ctimeMs > SETTLING_MS
        ? [stat.ino, stat.size, stat.mtimeMs, stat.ctimeMs].join()
        : undefined;
    },
    read: (path) => textOf(open(path)),
    list: (folder) =>
      ensure(listings, folder, () => {
        try {
          return readdirSync(`${root}/${folder}`, { withFileTypes: true })
            .filter((entry) => !entry.isSymbolicLink())
            .map((entry) => entry.name)
            .sort(compareText);
        } catch {
          return [];
        }
      }),
  };
}

export function memoryFiles(workspace: Workspace): Files {
  return {
    ...workspace,
    root: undefined,
    stamp: () => undefined,
    size: (path) => workspace.read(path)?.length ?? 0,
    open(path) {
      const text = workspace.read(path);
      return text === undefined ? { kind: "missing", reason: "deleted" } : contentOf(Buffer.from(text));
    },
  };
}
