import type { Bundle } from "../../runtime/bundle/bundle.ts";
import type { Report } from "../../runtime/findings.ts";
import type { Lines } from "../../runtime/text.ts";
import type { Paint } from "../terminal.ts";

export interface FormatContext {
  readonly bundle: Bundle;
  readonly paint: Paint;
  /** A file's text, fit to be shown. */
  readonly source: (file: string) => Lines | undefined;
}

export type Format = (report: Report, context: FormatContext) => string;
