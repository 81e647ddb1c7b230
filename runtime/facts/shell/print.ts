const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  e: "\x1b",
  a: "",
  b: "",
  f: "",
  v: "",
};

function unescape(text: string): string {
  return text.replace(
    /\\(?:x([\da-fA-F]{1,2})|u(00[\da-fA-F]{2})|(0?[0-7]{1,3})|(.))/g,
    (whole, byte?: string, unit?: string, octal?: string, other?: string) => {
      if (other !== undefined) return ESCAPES[other] ?? whole;
      return String.fromCharCode(octal === undefined ? parseInt(byte ?? unit ?? "", 16) : parseInt(octal, 8));
    },
  );
}

/** Escapes are always read, as some shells' `echo` does. */
export function echo(args: readonly string[]): string {
  const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = args.slice(0, start < 0 ? undefined : start);
  return unescape(args.slice(flags.length).join(" ")) + (flags.join("").includes("n") ? "" : "\n");
}

export function printf(given: readonly string[]): string {
  const [format = "", ...args] = given[0] === "--" ? given.slice(1) : given;
  let [output, next] = ["", 0];
  // The format is used again until the arguments run out.
  do {
    output += unescape(format).replace(/%[-+ #\d.]*([a-zA-Z%])/g, (_, verb: string) => {
      const arg = verb === "%" ? "%" : (args[next++] ?? "");
      return verb === "b" ? unescape(arg) : arg;
    });
  } while (next > 0 && next < args.length);
  return output;
}
