export type { Bundle } from "./bundle/bundle.ts";
export { loadBundle } from "./bundle/load.ts";
export type { Config } from "./config.ts";
export { GatewrightError } from "./errors.ts";
export type {
  BundleIdentity,
  Confidence,
  Finding,
  Gate,
  NotChecked,
  Report,
  Severity,
  Summary,
  TraceStep,
} from "./findings.ts";
export type { Action } from "./guard/actions.ts";
export { guard, type GuardFinding, type GuardOptions, type Verdict } from "./guard/guard.ts";
export { detect, type Detection, type Technology } from "./scan/detect.ts";
export { scan, type ScanOptions } from "./scan/scan.ts";
export { listRules, type RuleInfo } from "./rules.ts";
