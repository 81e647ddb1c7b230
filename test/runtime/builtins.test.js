import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { BUILTINS } from "../../runtime/bundle/builtins/index.ts";

const each = (...values) => values.map((value) => [value]);
const ns = (text) => Date.parse(text) * 1e6;
const NEW_YORK = "America/New_York";
const LEAP_DAY = ns("2024-02-29T23:04:05Z");

const TEXTS = each("", "a", "héllo 😀?>>", "a b+c&d=e/~_.-*!'()", 1, null, ["a"]);
const AMOUNTS = each(
  ...`0 1 -1 +1 1.5 .5 5. . 1.2.3 100m 100M 1k 1K 1Ki 1ki 1KI 1mi 1mI 1.5Gi 1GB 1gib 1b 1B 1kb 1e3 1E 1Ei 1e 1e3K 1e-3 1E+2m 10000E 123456789Pi 0.1k 1.1k 0.3Mi 1.0000000001 0.00000000005 -1.5 -1.5m K 1x "1k" 1e1234567 007 1_0`.split(
    " ",
  ),
  "",
  "1 K",
  1,
);
const VERSIONS =
  `1.0.0 v1.2.3 V1.2.3 =1.2.3 1.2 1.2.3.4 01.2.3 1.2.3-01 1.2.3- 1.2.3+ 1.2.3-a..b 1.2.3-a_b 1.2.3-a-b+c-d.1 1.2.3+a+b -1.2.3 9223372036854775807.0.0 9223372036854775808.0.0`.split(
    " ",
  );
const ORDERED = "1.0.0-1 1.0.0-9 1.0.0-10 1.0.0-A 1.0.0-a 1.0.0-a.1 1.0.0-a.b 1.0.0 1.0.0+x v1.9.0 1.10.0".split(" ");
const MOMENTS = each(
  0,
  -1,
  LEAP_DAY,
  LEAP_DAY + 123e6,
  [LEAP_DAY],
  [LEAP_DAY, ""],
  [LEAP_DAY, "Local"],
  [LEAP_DAY, "Asia/Kolkata"],
  [LEAP_DAY, NEW_YORK],
  [ns("1800-01-01"), NEW_YORK],
  [0, "Mars/Base"],
  [0, "+01:00"],
  [0, 1],
  [0, "UTC", 1],
  [],
  1.5,
  1e19,
  "0",
  null,
);
const NAMED_LAYOUTS =
  "ANSIC UnixDate RubyDate RFC822 RFC822Z RFC850 RFC1123 RFC1123Z RFC3339 RFC3339Nano Kitchen".split(" ");
const DOCUMENTS = each(
  "",
  "# only",
  "a: [1, {b: ~}]\nc:",
  "[yes, No, on, OFF, y, n, True, tRue, 'yes', Null]",
  "[010, 0o10, 0x1F, -0x1F, 0b11, 1_000, 089, 1e3, .5, 5., +1, 1:30, 1.2.3, _1, 1e999, .]",
  "a: 2024-01-02\nb: 2024-01-02T03:04:05Z",
  "on: 1\n2: 3",
  "a: 1\na: 2",
  "a: 1\n---\nb: 2",
  "a: &x {b: 1}\nc: {<<: *x, d: 2}",
  "a: !Ref b\nc: !If [d, 1]\ne: !M {f: 1}\ng: !N 1",
  "[!!str 1, !!int '1', !!float 1, !!binary aGk=, !!timestamp 2024-01-02]",
  "a: |\n  b\nc: >-\n  d\n  e",
  "__proto__: 1",
  'a: [\n1,\n2\n]\nb:\n  - c: {\n    d: "e\nf"\n  }',
  'a: "\\ud800"',
  "a: .inf",
  ".nan",
  "a: [",
  "a: b: c",
  "a: *none",
  "&a [*a]",
  "[a]: b",
  "\ta: 1",
  1,
);
const CIDRS = each(
  "192.0.2.5/30",
  "192.0.2.8/29",
  "192.0.2.1/32",
  "192.0.2.1/032",
  "192.0.2.1/33",
  "192.0.2.1",
  "192.0.2/30",
  "192.0.02.1/32",
  "256.0.0.0/32",
  "2001:DB8::1/126",
  "::/127",
  "1:0:0:2:0:0:0:3/128",
  "::ffff:192.0.2.1/127",
  "1:2:3:4:5:6:7::/128",
  "1:2:3:4:5:6:7:8::/128",
  "1::2::3/128",
  ":::/128",
  "fe80::1%a/128",
  "::/129",
  "",
  1,
);

const CALLS = {
  sprintf: [
    ["%s has %d", ["a", 3]],
    ["%v %v %v", [[1, "a"], { b: null }, true]],
    ["%5.2f|%-4d|%04d|%x|%q", [1.255, 7, -7, 255, 'a"\n']],
    ["%s", [1]],
    ["%d", ["a"]],
    ["%d %d", [1]],
    ["%d", [1, 2]],
    ["100%%", []],
    ["%[2]s %[1]s", ["a", "b"]],
    ["%v %e", [0.00001, 1234.5]],
  ],
  indexof_n: [
    ["héllo héllo", "llo"],
    ["aaa", "aa"],
    ["a", "b"],
  ],
  "regex.split": [
    ["\\s+", " a  b "],
    ["", "abc"],
    ["x*", "axbc"],
    [",", ""],
    ["(", "a"],
  ],
  "regex.replace": [
    ["ab", "(a)(b)", "$2${1}x$$"],
    ["aa", "a*", "-"],
    ["ab", "(?P<n>a)", "[$n]"],
    ["ab", "(a)", "$1x"],
  ],
  "regex.find_n": [
    ["\\d+", "1 22 333", -1],
    ["\\d+", "1 22 333", 2],
    ["a*", "baac", -1],
  ],
  "strings.count": [
    ["banana", "an"],
    ["aaa", "aa"],
    ["héy", ""],
  ],
  "strings.any_prefix_match": [
    ["abc", ["x", "ab"]],
    [["abc", "d"], "e"],
  ],
  "strings.any_suffix_match": [
    ["abc", "bc"],
    [["abc"], ["a"]],
  ],
  "regex.template_match": [
    ["urn:a:{.*}", "urn:a:b", "{", "}"],
    ["a.{b{2}}", "a.bb", "{", "}"],
    ["a.<b|c>", "axb", "<", ">"],
    ["{a", "a", "{", "}"],
    ["}a{", "a", "{", "}"],
    ["{(}", "a", "{", "}"],
    ["a", "a", "{{", "}}"],
    ["", "", "{", "}"],
    [1, "a", "{", "}"],
  ],
  "glob.quote_meta": [["*.a?[b-c]{d,e}\\!"], ...TEXTS],
  trace: TEXTS,
  "base64url.encode_no_pad": TEXTS,
  "crypto.md5": TEXTS,
  "crypto.sha1": TEXTS,
  "crypto.sha256": TEXTS,
  "hex.encode": TEXTS,
  "hex.decode": each("", "68C3a9", "6", "zz", "ff", 68),
  "urlquery.encode": TEXTS,
  "urlquery.decode": each("a+b%2Bc%C3%a9é", "%", "%2", "%zz", "%ff", "", 1),
  "urlquery.encode_object": each(
    {},
    { b: "c d", a: ["2", "1"], "é&": "", e: [] },
    { a: 1 },
    { a: [1] },
    { a: [["b"]] },
    [],
    "a",
  ),
  "urlquery.decode_object": each("", "a=1&b&a=2=3&&=c", "?a+b=%26", "__proto__=1", "a=1;b=2", "a=%", 1),
  "object.subset": [
    [{ a: { b: 1, c: 2 }, d: 3 }, { a: { b: 1 } }],
    [{ a: 1 }, { a: 2 }],
    [{ a: 1 }, { b: null }],
    [{ a: [1, 2] }, { a: [2] }],
    [{ a: [] }, { a: {} }],
    [{}, {}],
    [
      [1, 2, 3],
      [2, 3],
    ],
    [[1], [2]],
    [[{ a: 1, b: 2 }], [{ b: 2, a: 1 }]],
    [[{ a: 1, b: 2 }], [{ a: 1 }]],
    [[1], []],
    [{}, []],
    ["a", "a"],
  ],
  "numbers.range_step": [
    [0, 10, 3],
    [10, 0, 5],
    [1, 1, 2],
    [-3, 3, 10],
    [0, 1, 0],
    [0, 1, -1],
    [0, 1.5, 1],
    ["0", 1, 1],
  ],
  "net.cidr_is_valid": [...CIDRS, ["0.0.0.0/0"]],
  "net.cidr_expand": CIDRS,
  "semver.is_valid": each(...VERSIONS, "", " 1.2.3", 1),
  "semver.compare": [
    ...ORDERED.flatMap((a) => ORDERED.map((b) => [a, b])),
    ...VERSIONS.map((it) => [it, "1.2.3"]),
    [1, "1.0.0"],
  ],
  "units.parse": AMOUNTS,
  "units.parse_bytes": AMOUNTS,
  "time.parse_rfc3339_ns": each(
    "2024-02-29T23:04:05Z",
    "2024-02-29T23:04:05.1234567891+05:30",
    "1969-12-31T23:59:59,5-01:00",
    "2024-01-01T1:00:00Z",
    "2023-02-29T00:00:00Z",
    "2024-13-01T00:00:00Z",
    "2024-01-01T24:00:00Z",
    "2024-01-01T00:00:60Z",
    "2024-01-01T00:00:00+25:00",
    "2024-01-01t00:00:00z",
    "2024-01-01T00:00:00",
    "2024-01-01",
    "2262-04-11T23:47:16.854775807Z",
    "2262-04-11T23:47:16.854775808Z",
    "0001-01-01T00:00:00Z",
    "",
    1,
  ),
  "time.parse_ns": [
    ["2006-01-02", "2024-02-29"],
    ["2006-01-02", "2024-2-29"],
    ["2006-01-02", "2024-02-29 "],
    ["20060102150405", "20240229230405"],
    ["1/2/06 3:04PM", "2/9/69 12:04AM"],
    ["1/2/06 3:04pm", "2/9/68 1:04pm"],
    ["2006 3", "2024 13"],
    ["January 2, 2006", "march   3, 2024"],
    ["2006 002", "2024 060"],
    ["2006 002", "2023 366"],
    ["2006 01 002", "2024 03 060"],
    ["2006 05.000", "2024 01.250"],
    ["2006 05.000", "2024 01.25"],
    ["2006 -07", "2024 +02"],
    ["2006 -0700", "2024 Z"],
    ["2006 MST", "2024 GMT+3"],
    ["2006 MST", "2024 CEST"],
    ["2006 MST", "2024 ABCD"],
    ["15:04", "10:00"],
    ["ANSIC", "Thu Feb  9 23:04:05 2024"],
    ["RFC822Z", "29 Feb 24 23:04 -0330"],
    ["RFC850", "Thursday, 29-Feb-24 23:04:05 UTC"],
    ["RFC1123", "Thu, 29 Feb 2024 23:04:05 GMT"],
    ["RFC3339Nano", "2024-02-29T23:04:05Z"],
    ["", ""],
    ["2006", 2024],
  ],
  "time.parse_duration_ns": each(
    ..."0 -0 1 00 1h30m -1.5h +.5s 1.s .s 1ms2us3ns 1µs 1μs 1.9ns 1d 1.5d 2w 1y 1d12h -1d1h 1H 1h-1m h - 2562047h 2562048h 9007199254740993ns".split(
      " ",
    ),
    "",
    "1h ",
    1,
  ),
  "time.date": MOMENTS,
  "time.clock": MOMENTS,
  "time.weekday": MOMENTS,
  "time.format": [
    ...MOMENTS,
    ...[
      ...NAMED_LAYOUTS,
      "",
      "1/2/06 3:4:5 PM pm 03 002 __2 _2006 January Janet Month",
      "05.000 05,999999 .00001 Z07 -07:00:00 Z070000",
    ].flatMap((layout) => each([LEAP_DAY + 12e7, NEW_YORK, layout], [0, "UTC", layout])),
  ],
  "time.add_date": [
    [LEAP_DAY, 1, 0, 0],
    [LEAP_DAY + 123e6, 0, -14, 400],
    [ns("2024-01-31"), 0, 1, 0],
    [-1, 0, 0, 1],
    [0, 300, 0, 0],
    [0, 1e6, 0, 0],
    [0, 0.5, 0, 0],
    [0, "1", 0, 0],
    ["0", 1, 0, 0],
  ],
  "time.diff": [
    ...MOMENTS.map(([moment]) => [moment, ns("2023-01-31T23:59:59Z")]),
    ...MOMENTS.map(([moment]) => [[ns("2024-07-01"), NEW_YORK], moment]),
  ],
  "yaml.unmarshal": DOCUMENTS,
  "yaml.is_valid": DOCUMENTS,
  "yaml.marshal": each(
    null,
    1.5,
    "a",
    "",
    [],
    {},
    { b: [1, { c: [true, null], d: {} }, [2, 3]], a: { e: "f" } },
    { a10: 1, a2: 1, B: 1, _: 1, 1: 1, y: 1 },
    [
      "yes",
      "1",
      "1.5",
      "010",
      "null",
      "~",
      "1:30",
      "2024-01-02",
      "a: b",
      "#a",
      "- a",
      " a",
      "it's",
      "*",
      "é",
      "a\tb",
      "nginx:1.2",
    ],
    { a: "b\nc\n", d: "e\nf" },
    [1000000, 1234567890123],
  ),
};

const UNCOMPARED = ["internal.print", "time.now_ns"];

/** What the Wasm would parse. */
const jsonOf = (answer) => (answer instanceof ArrayBuffer ? Buffer.from(answer).toString() : JSON.stringify(answer));

/** Keeps every digit of a long integer. */
const parseExactly = (json) =>
  JSON.parse(
    json.replace(/"(?:[^"\\]|\\.)*"|-?[\d.]+/g, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}n"` : token)),
  );

test("every built-in of the runtime has cases", () => {
  expect([...Object.keys(CALLS), ...UNCOMPARED].sort()).toEqual(Object.keys(BUILTINS).sort());
});

test.each(Object.entries(CALLS))("%s gives OPA's answers", (name, cases) => {
  // Arguments come from the input, so that the type checker lets wrong ones through.
  const query = `[[x | x := ${name}(${cases[0].map((_, index) => `args[${index}]`).join()})] | some args in input]`;
  const options = { input: JSON.stringify(cases), encoding: "utf8" };
  const expected = parseExactly(execFileSync("opa", ["eval", "--stdin-input", "--format", "raw", query], options));
  for (const [index, args] of cases.entries())
    expect
      .soft(parseExactly(`[${jsonOf(BUILTINS[name](...args)) ?? ""}]`), JSON.stringify(args))
      .toEqual(expected[index]);
});

test("time.now_ns stands still during an evaluation, and moves on after it", async () => {
  const now = () => Number(jsonOf(BUILTINS["time.now_ns"]())) / 1e6;
  const first = now();
  while (Date.now() < first + 2);
  expect(now()).toBe(first);
  await Promise.resolve();
  expect(now()).toBeGreaterThan(first);
});

test("sprintf writes a large integer without an exponent", () => {
  expect(BUILTINS.sprintf("%d %v", [1.5e21, [-1e21]])).toBe("1500000000000000000000 [-1000000000000000000000]");
});

test("object.subset reads arrays as sets", () => {
  expect(BUILTINS["object.subset"]([1, 2, 3], [3, 1])).toBe(true);
});

test("a list too long to build is an error, not undefined", () => {
  expect(() => BUILTINS["net.cidr_expand"]("2001:db8::/32")).toThrow("a list of");
  expect(() => BUILTINS["numbers.range_step"](0, 1e12, 1)).toThrow("a list of");
});
