import { runHook } from "./hook-process.ts";

void runHook(process.argv[3] ?? "");
