import { redact } from "../facts/text/redact.ts";
import { Lines } from "../text.ts";
import type { Project } from "./scan.ts";

/** A file's text with every secret masked. */
export const shownText = ({ bundle, files }: Project, path: string): Lines =>
  new Lines(redact(bundle, files.read(path) ?? "", path));
