import { COLLECTIONS } from "./collections.ts";
import { ENCODING } from "./encoding.ts";
import { NET } from "./net.ts";
import { print } from "./print.ts";
import { REGEX } from "./regex.ts";
import { SEMVER } from "./semver.ts";
import { sprintf } from "./sprintf.ts";
import { STRINGS } from "./strings.ts";
import { TIME } from "./time.ts";
import { UNITS } from "./units.ts";
import { onStrings, type Family } from "./values.ts";
import { YAML } from "./yaml.ts";

/** The built-ins that OPA does not compile into Wasm and that this runtime supplies. A policy may use no others. */
export const BUILTINS: Family = {
  sprintf,
  "internal.print": print,
  trace: onStrings(1, () => true),
  ...COLLECTIONS,
  ...ENCODING,
  ...NET,
  ...REGEX,
  ...SEMVER,
  ...STRINGS,
  ...TIME,
  ...UNITS,
  ...YAML,
};
