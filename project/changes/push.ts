import { readGit } from "../../runtime/git.ts";
import { commitOf } from "./objects.ts";
import type { Change } from "./scan.ts";

/** What a pre-push hook's input would add to the remote: the commits that no remote is known to have. */
export function pushedChanges(root: string, input: string): { ref: string; change: Change; others: Change[] }[] {
  return input
    .split("\n")
    .filter((line) => line.trim() !== "")
    .flatMap((line) => {
      // The local name comes first, and may hold spaces.
      const [local = "", ref = "", remote = ""] = line.trim().split(" ").slice(-3);
      const [head, replaced] = [local, remote].map((id) => (/^0+$/.test(id) ? undefined : commitOf(root, id)));
      if (head === undefined) return [];
      const range = [head, "--not", "--remotes", ...(replaced === undefined ? [] : [replaced])];
      const commits = readGit(root, ["rev-list", "--boundary", "--date-order", ...range, "--"]).split("\n");
      if (commits[0] === "") return [];
      const edges = commits.flatMap((commit) => (commit.startsWith("-") ? commit.slice(1) : []));
      // A merge has several. One that another descends from may hold a finding that has been fixed since.
      const tips = edges.length > 1 ? readGit(root, ["merge-base", "--independent", ...edges]).split("\n") : edges;
      const [first, ...rest] = edges.filter((edge) => tips.includes(edge));
      const against = (base: string | undefined): Change => ({ kind: "push", head, base, range });
      return [{ ref, change: against(first), others: rest.map(against) }];
    });
}
