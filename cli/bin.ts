#!/usr/bin/env node
import { runCompiled } from "../runtime/code-cache.ts";

runCompiled("cli", process.argv[2] === "scan" ? "scan" : "cli");
