import { memoryWorkspace } from "../workspace.ts";
import { analyse } from "./analysis/analyse.ts";
import { Library } from "./analysis/library.ts";
import type { ImportFact } from "./facts.ts";
import type { Dialect } from "./languages.ts";
import { NO_MODEL } from "./model.ts";
import { Programs } from "./programs.ts";
import { withGrammars } from "./syntax/parser.ts";
import { MARKS } from "./triggers.ts";

const library = new Library(NO_MODEL);

/** What one file imports, with no models applied and no other file read. Of its functions, only those with one of `words` count. */
export function importsOf(
  path: string,
  text: string,
  dialect: Dialect,
  words: readonly string[],
): Promise<ImportFact[]> {
  const programs = new Programs();
  const settings = {
    library,
    programs,
    workspace: memoryWorkspace({}),
    wantsAll: ["imports"] as const,
    suppliers: [],
    pivots: words.map((word) => MARKS.site + word),
  };
  return withGrammars(() => analyse(programs.load(path, text, dialect), settings).facts.imports);
}
