#!/usr/bin/env node
import { runCompiled } from "../runtime/code-cache.ts";

const [command, host, ...rest] = process.argv.slice(2);
// A hook runs before each of an agent's calls, so it has a script of its own, with no argument parser.
if (command === "hook" && host !== undefined && !host.startsWith("-") && rest.length === 0) runCompiled("hook");
else runCompiled("cli", command === "scan" ? "scan" : "cli");
