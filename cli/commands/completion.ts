import { Argument, type Command } from "commander";
import { withExamples } from "../options.ts";
import { print } from "../terminal.ts";

/** What can follow each command, and each option that has choices, by the words that lead there. */
function tableOf(command: Command, path = ""): [path: string, words: string[]][] {
  const options = command.options.flatMap(({ long }) => long ?? []);
  const choices = command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []);
  return [
    [path, [...command.commands.map((it) => it.name()), ...choices, ...options, "--help"]],
    ...command.options.flatMap(({ long, argChoices }): [string, string[]][] =>
      argChoices ? [[`${path} ${long ?? ""}`, argChoices]] : [],
    ),
    ...command.commands.flatMap((it) => tableOf(it, `${path} ${it.name()}`)),
  ];
}

const bash = (table: ReturnType<typeof tableOf>): string => `_gatewright_words() {
  case "$1" in
${table.map(([path, words]) => `    "${path}") echo "${words.join(" ")}" ;;`).join("\n")}
    *) return 1 ;;
  esac
}
_gatewright() {
  local at="" word words index current="\${COMP_WORDS[COMP_CWORD]}"
  for ((index = 1; index < COMP_CWORD; index++)); do
    word="\${COMP_WORDS[index]}"
    [[ $word != -* ]] && _gatewright_words "$at $word" >/dev/null && at="$at $word"
  done
  [[ $word == -* ]] && words=$(_gatewright_words "$at $word") || words=$(_gatewright_words "$at")
  [[ $current == -* ]] || words=$(echo " $words" | sed 's/ --[^ ]*//g')
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _gatewright gatewright`;

function fish(table: ReturnType<typeof tableOf>): string {
  const lines = table.flatMap(([path, words]) => {
    const [, commands = "", option] = /^(.*?)(?: --(.*))?$/.exec(path) ?? [];
    const seen = commands
      .split(" ")
      .slice(1)
      .map((name) => `__fish_seen_subcommand_from ${name}`);
    const start = `complete -c gatewright -n '${seen.join("; and ") || "__fish_use_subcommand"}'`;
    if (option !== undefined) return `${start} -l ${option} -x -a '${words.join(" ")}'`;
    return words.map((word) => (word.startsWith("--") ? `${start} -l ${word.slice(2)}` : `${start} -f -a ${word}`));
  });
  return lines.join("\n");
}

const SCRIPTS = {
  bash,
  zsh: (table: ReturnType<typeof tableOf>) => `autoload -U +X bashcompinit && bashcompinit\n${bash(table)}`,
  fish,
};

export function addCompletion(program: Command): void {
  const command = program
    .command("completion")
    .description("print a script that completes commands and options in a shell")
    .addArgument(new Argument("<shell>").choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell](tableOf(program))));
  withExamples(command, "completion bash >> ~/.bashrc", "completion fish > ~/.config/fish/completions/gatewright.fish");
}
