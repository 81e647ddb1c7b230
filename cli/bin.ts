#!/usr/bin/env node
import { runCompiled } from "../runtime/code-cache.ts";
import { lazy } from "../runtime/lazy.ts";

const [command, host, ...rest] = process.argv.slice(2);
// A hook runs before each of an agent's calls, so it has a script of its own, with no argument parser.
if (command === "hook" && host !== undefined && !/^(pre)?-/.test(host) && rest.length === 0) runCompiled("hook");
else if (
  [
    "scan",
    "check",
    "baseline",
    "report",
    "policy",
    "hook",
    "index",
    "search",
    "map",
    "criticality",
    "graph",
    "brief",
  ].includes(command ?? "")
) {
  // A scan is over in seconds, and V8's default effort to optimise it took more of them than it saved.
  lazy
    .v8()
    .setFlagsFromString(
      "--no-turbo-inlining --interrupt-budget=1000000 --always-sparkplug --semi-space-growth-factor=16",
    );
  runCompiled("cli", command === "policy" ? `policy-${host === "test" ? host : "other"}` : command);
} else runCompiled("cli");
