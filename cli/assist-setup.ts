import {
  checkedEndpoint,
  keyFromEnvironment,
  KEY_VARIABLES,
  PROVIDERS,
  readSettings,
  saveAccount,
  settingsPath,
  type Account,
  type Provider,
} from "../agents/assistant/settings.ts";
import { own } from "../runtime/collections.ts";
import { Prompter } from "./prompter.ts";
import { print, printable } from "./terminal.ts";

export interface SetupOptions {
  readonly provider?: Provider | undefined;
  readonly model?: string | undefined;
  readonly baseUrl?: string | undefined;
}

type Defaults = Readonly<Record<string, string>>;

async function asked(prompter: Prompter, given: SetupOptions, defaults: Defaults): Promise<[Provider, Account]> {
  const settings = readSettings();
  const provider = (await prompter.choose("Which provider?", PROVIDERS, settings.provider)) as Provider;
  const known = settings.providers?.[provider];
  const url =
    given.baseUrl ??
    (provider === "local"
      ? await prompter.text("Its URL?", known?.base_url ?? "http://localhost:11434/v1")
      : known?.base_url);
  const model = given.model ?? (await prompter.text("Which model?", known?.model ?? own(defaults, provider)));
  const hint = known?.key ? "to keep the stored one" : `to use ${KEY_VARIABLES[provider][0]}`;
  const key = keyFromEnvironment(provider) ? "" : await prompter.text(`Its key, or nothing ${hint}:`, "", true);
  return [provider, { model, base_url: url, key: key || known?.key }];
}

/** With `--provider` it asks nothing. No flag takes a key, which would stay in the shell's history. */
export async function setUp(
  given: SetupOptions,
  defaults: Defaults,
  requireAllowed: (model: string) => void,
): Promise<void> {
  const known = given.provider && readSettings().providers?.[given.provider];
  const [provider, account] = given.provider
    ? [
        given.provider,
        {
          model: given.model ?? known?.model ?? own(defaults, given.provider),
          base_url: given.baseUrl ?? known?.base_url,
        },
      ]
    : await Prompter.open("give --provider and --model").closeAfter((prompter) => asked(prompter, given, defaults));
  if (account.base_url !== undefined) checkedEndpoint(provider, account.base_url);
  requireAllowed(account.model ?? "");
  saveAccount(provider, account);
  print(printable(`the assistant uses ${provider} ${account.model ?? ""}; that is stored in ${settingsPath()}`));
}
