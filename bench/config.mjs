// Counts the high and critical findings of Trivy and zizmor that Gatewright also makes:
// node bench/config.mjs <folder>... [--missed]
// Both must be on PATH. Trivy fetches remote Terraform modules whatever its flags say, so run this with no network.
import { execFileSync } from "node:child_process";
import { relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import gatewright from "../dist/library.cjs";

/** Each of our rules, with their checks for the same hazard. A check that is not here counts as missed. */
const CHECKS = {
  "open-admin-port": "AWS-0107 AZU-0047 AZU-0048 AZU-0050 GCP-0027 GCP-0070",
  "open-database-port": "AZU-0047 GCP-0017 GCP-0027",
  "open-ingress": "AZU-0047 GCP-0027",
  "open-egress": "AWS-0104",
  "service-firewall-allows-all": "AZU-0012 AZU-0013",
  "ip-forwarding-enabled": "GCP-0043",
  "no-web-firewall": "AWS-0011",
  "public-storage": "GCP-0001 GCP-0046",
  "public-access-block-disabled": "AWS-0086 AWS-0087 AWS-0091 AWS-0093",
  "no-public-access-block": "AWS-0086 AWS-0087 AWS-0091 AWS-0093",
  "public-database": "AWS-0180",
  "public-database-endpoint": "GCP-0017",
  "public-cluster-api": "AWS-0040 AWS-0041 AZU-0041 GCP-0053 GCP-0061",
  "public-ip-address": "AWS-0164 GCP-0031",
  "public-load-balancer": "AWS-0053",
  "metadata-service-v1": "AWS-0028",
  "node-metadata-exposed": "GCP-0048 GCP-0057",
  "service-wide-iam": "AWS-0345",
  "password-login-enabled": "AZU-0039",
  "cluster-rbac-disabled": "AZU-0042 GCP-0062",
  "no-cluster-network-policy": "AZU-0043",
  "secret-in-user-data": "AWS-0029",
  "encryption-disabled": "AWS-0026 AWS-0037 AWS-0048 AWS-0076 AWS-0079 AWS-0080 AWS-0131",
  "encryption-not-enabled": "AWS-0026 AWS-0037 AWS-0048 AWS-0076 AWS-0079 AWS-0080 AWS-0131",
  "no-customer-managed-key": "AWS-0039 AWS-0128 AWS-0132 AWS-0179 AZU-0038",
  "transit-encryption-disabled": "AWS-0043 AWS-0046 AWS-0073 GCP-0015",
  "transit-encryption-not-required": "AWS-0035 AWS-0043 AWS-0046 GCP-0015",
  "weak-tls-policy": "AWS-0005 AWS-0013 AWS-0126 AZU-0006",
  "plain-http-listener": "AWS-0054",
  "invalid-headers-forwarded": "AWS-0052",
  "mutable-image-tags": "AWS-0031",
  "image-scanning-disabled": "AWS-0030",
  "privileged-container": "KSV-0017",
  "runtime-socket-mounted": "KSV-0006",
  "sensitive-host-mount": "KSV-0121",
  "host-namespace": "KSV-0008 KSV-0009 KSV-0010",
  "host-port": "KSV-0024",
  "root-container-user": "DS-0002",
  "container-may-run-as-root": "KSV-0118",
  "writable-root-filesystem": "KSV-0014",
  "wildcard-rbac": "KSV-0045 KSV-0046",
  "rbac-wildcard-verbs": "KSV-0045 KSV-0046",
  "rbac-wildcard-resources": "KSV-0046",
  "rbac-reads-all-secrets": "KSV-0041",
  "rbac-privilege-escalation": "KSV-0047",
  "rbac-changes-networking": "KSV-0056",
  "sudo-in-image-build": "DS-0010",
  "recommended-packages-installed": "DS-0029",
  "stale-package-index": "DS-0017 DS-0025",
  "unpinned-image": "unpinned-images",
  "unpinned-action": "unpinned-uses",
  "unpinned-github-action": "unpinned-uses",
  "workflow-script-injection": "template-injection",
  "workflow-expression-in-script": "template-injection",
  "privileged-workflow-trigger": "dangerous-triggers",
  "workflow-environment-write": "github-env",
  "insecure-workflow-commands": "insecure-commands",
  "spoofable-bot-condition": "bot-conditions",
  "always-true-condition": "unsound-condition",
  "substring-condition": "unsound-contains",
  "release-uses-cache": "cache-poisoning",
  "workflow-write-all": "excessive-permissions",
  "workflow-wide-write": "excessive-permissions",
  "checkout-token-in-artifact": "artipacked",
};

const { values, positionals } = parseArgs({ options: { missed: { type: "boolean" } }, allowPositionals: true });
if (positionals.length === 0) throw new Error("give the folders to scan");

const run = (command, folder) => {
  const [program, ...args] = command.split(" ");
  return JSON.parse(execFileSync(program, [...args, folder], { maxBuffer: 2 ** 30, stdio: "pipe" }));
};

function trivy(folder) {
  const offline = "--skip-check-update --disable-telemetry --skip-version-check";
  const { Results = [] } = run(`trivy config ${offline} --quiet --severity HIGH,CRITICAL --format json`, folder);
  return Results.flatMap(({ Target, Misconfigurations = [] }) =>
    Misconfigurations.map(({ ID, CauseMetadata: { StartLine = 1, EndLine = Infinity } }) => ({
      tool: "trivy",
      check: ID,
      file: Target,
      ranges: [[StartLine, EndLine]],
    })),
  );
}

function zizmor(folder) {
  let findings = [];
  try {
    findings = run("zizmor --offline --no-exit-codes --format json", folder);
  } catch (error) {
    if (!String(error.stderr).includes("no inputs collected")) throw error;
  }
  return findings
    .filter(({ determinations }) => determinations.severity === "High")
    .map(({ ident, locations }) => ({
      tool: "zizmor",
      check: ident,
      file: relative(folder, locations[0].symbolic.key.Local.given_path),
      ranges: locations
        .filter(({ symbolic }) => symbolic.kind !== "Hidden")
        .map(({ concrete: { location } }) => [location.start_point.row + 1, location.end_point.row + 1]),
    }));
}

const rulesOf = (check) => Object.keys(CHECKS).filter((rule) => CHECKS[rule].split(" ").includes(check));

const results = [];
for (const folder of positionals.map((path) => resolve(path))) {
  const { findings } = await gatewright.scan({ paths: [folder], gates: ["config"], cache: false });
  for (const theirs of [...trivy(folder), ...zizmor(folder)]) {
    const { check, file, ranges } = theirs;
    const rules = rulesOf(check);
    const isFound = findings.some(
      (ours) =>
        ours.file === file &&
        rules.includes(ours.rule) &&
        ranges.some(([first, last]) => first <= ours.line && ours.line <= last),
    );
    results.push({ ...theirs, isFound });
    if (values.missed && !isFound) console.log("missed", check, `${resolve(folder, file)}:${ranges[0].join("-")}`);
  }
}

const rate = (some) => (some.length === 0 ? 0 : (100 * some.filter(({ isFound }) => isFound).length) / some.length);
function print(name, some, note = "") {
  const share = `${some.filter(({ isFound }) => isFound).length}/${some.length}`;
  console.log(`${name.padEnd(24)}${share.padStart(10)} ${rate(some).toFixed(1).padStart(6)}%  ${note}`.trimEnd());
}

const checks = [...new Set(results.map(({ check }) => check))].sort();
const groups = checks.map((name) => results.filter(({ check }) => check === name));
checks.forEach((check, index) => print(check, groups[index], rulesOf(check).join(", ")));
for (const name of ["trivy", "zizmor"])
  print(
    name,
    results.filter(({ tool }) => tool === name),
  );
print("all", results);
// A few checks make most of the findings, so each is also given the same weight.
const mean = groups.reduce((sum, group) => sum + rate(group) / groups.length, 0);
console.log(`${"mean over checks".padEnd(34)} ${mean.toFixed(1).padStart(6)}%`);
