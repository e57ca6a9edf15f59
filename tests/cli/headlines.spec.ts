import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { bait, sober } from "../browser/support/pages.ts";
import { file, program, unbait } from "./support.ts";

const doubtful = [
  "Here is why the city changed its mind",
  "The surprising history of the paper clip",
  "Actor reveals why he left the show",
];

test("gives a verdict with reasons for each line, and none for another language", () => {
  const result = unbait(["headlines"], `${bait[0]}\n${sober[0]}\nNo vas a creer lo que hizo este perro\n`);
  const [first, second, third] = result.json();
  expect(result.status).toBe(0);
  expect(first).toMatchObject({ text: bait[0], clickbait: true });
  expect(first.reasons[0]).toMatch(/^“.+” \w/);
  expect(second).toMatchObject({ clickbait: false, reasons: [] });
  expect(second.score).toBeLessThan(0.1);
  expect(third).toMatchObject({ score: null, clickbait: null, note: "not English" });
  expect(unbait(["headlines", "--format", "tsv"], bait[0]).stdout).toBe(`${first.score.toFixed(4)}\ttrue\n`);
});

test("a line without a word gets no verdict", () => {
  expect(unbait(["headlines", "--format", "tsv"], "```\n?!\n17").lines).toEqual(Array(3).fill("null\tnull"));
});

test("a score depends on neither order nor neighbours, and the second stage changes only the doubtful", () => {
  const texts = [...doubtful, ...sober];
  const many = unbait(["headlines"], Array(40).fill(texts.toReversed().join("\n")).join("\n")).lines;
  const alone = texts.map((text) => unbait(["headlines"], text).lines[0]);
  expect(new Set(many)).toEqual(new Set(alone));
  const fast = unbait(["headlines", "--fast"], texts.join("\n")).lines;
  expect(fast.map((line, index) => line === alone[index])).toEqual(texts.map((text) => sober.includes(text)));
});

test("each sensitivity flags at least what the one below does", () => {
  const texts = readFileSync("tests/fixtures/clickbait.txt", "utf8");
  const counts = ["low", "normal", "high"].map(
    (level) =>
      unbait(["headlines", "--sensitivity", level], texts)
        .json()
        .filter((row) => row.clickbait).length,
  );
  expect(counts[0]).toBeLessThan(counts[1]);
  expect(counts[1]).toBeLessThan(counts[2]);
});

for (const method of ["stop-clickbait", "semantic"]) {
  test(`--method ${method} runs the paper's model`, () => {
    expect(
      unbait(["headlines", "--method", method], `${bait[1]}\n${sober[3]}`)
        .json()
        .map((row) => row.clickbait),
    ).toEqual([true, false]);
  });
}

test("files as people save them give the clean file's result", () => {
  const texts = [bait[0], sober[0]];
  const clean = unbait(["headlines"], `${texts.join("\n")}\n`).stdout;
  for (const saved of [`\ufeff${texts.join("\r\n")}\r\n`, texts.join("\r"), `\n${texts.join("\n \n\n")}`]) {
    expect(unbait(["headlines", file("saved.txt", saved)]).stdout).toBe(clean);
  }
  const tables = [
    `id,title\n1,${texts[0]}\n2,"${texts[1]}"`,
    `\ufeffMy export\r\n\r\nID;"Title"\r\n1;${texts[0]}\r\n;\r\n2;${texts[1]};;\r\n`,
    `TITLE \tid\n${texts[0]}\t1\n${texts[1]}\n`,
    `title\n${texts.join("\n")}`,
  ];
  for (const table of tables) expect(unbait(["headlines", "--column", "title"], table).stdout).toBe(clean);
});

test("a bad record gets an error in its place, and the rest go on", () => {
  const input = Buffer.concat([
    Buffer.from(`${"x".repeat(300_000)}\n`),
    Buffer.from("caf\xe9\n", "latin1"),
    Buffer.from(sober[0]),
  ]);
  const result = unbait(["headlines"], input);
  expect(result.status).toBe(1);
  expect(result.json().map((row) => row.error ?? row.text)).toEqual([
    "line 1: the line is over the limit of 4 KB for a headline",
    "line 2: the text is not UTF-8; save it as UTF-8",
    sober[0],
  ]);
});

test("what stops the whole job is named", () => {
  const cases = [
    [["headlines", "missing.txt"], "", "cannot read missing.txt: No such file"],
    [["headlines"], Buffer.from(`\ufeff${bait[0]}`, "utf16le"), "UTF-16"],
    [
      ["headlines", "--column", "title"],
      "id,headline\n1,a\n",
      'no column is named "title"; the first line is: id,headline',
    ],
    [["headlines", file("news.csv", "title\na")], "", "--column"],
    [["headlines", "--kind", "poem"], "", "poem"],
  ];
  for (const [args, input, cause] of cases)
    expect(unbait(args, input)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("CSV comes back with the same rows, its formulas disarmed", () => {
  const input = `n,title,score\n-1.5,"Two\nlines, with ""quotes"", on the budget",a\n=1+1,${bait[0]},b\n3,,c\n4,"never closed\n`;
  const result = unbait(["headlines", "--column", "title", "--format", "csv"], input);
  expect(result.lines).toEqual([
    "n,title,score,unbait_score,clickbait,reasons,error",
    '-1.5,"Two',
    expect.stringMatching(/^lines, with ""quotes"", on the budget",a,0\.\d{4},false,,$/),
    expect.stringMatching(/^'=1\+1,You Won't .*,b,[01]\.\d{4},true,"?“.*,$/),
    expect.stringMatching(/^3,,c,,,,"line 5: the cell under ""title"" is empty"$/),
    expect.stringMatching(/^4,"""never closed",,,,,"line 6: a quotation mark is not closed/),
  ]);
  expect(unbait(["headlines", "--column", "title", "--format", "csv", "--verbatim"], input).lines[3]).toMatch(
    /^=1\+1,/,
  );
});

test("a tab-separated file keeps its quotation marks", () => {
  const text = '"No way," says the mayor of the "plan';
  expect(unbait(["headlines", "--column", "text"], `text\tlabel\n${text}\t0\n`).json()[0].text).toBe(text);
});

test("a long CSV keeps its order", () => {
  const rows = Array.from({ length: 20_000 }, (_, index) => `${index},${sober[index % 4]}`);
  const { lines } = unbait(["headlines", "--column", "title", "--format", "csv"], `id,title\n${rows.join("\n")}`);
  expect(lines.slice(1).map((line) => line.split(",", 2).join())).toEqual(rows);
});

test("answers each line as it arrives, and ends quietly when the pipe closes", async () => {
  const child = spawn(program, ["headlines", "--format", "tsv"]);
  for (const [line, verdict] of [
    [`${bait[0]}\n\n`, "true"],
    [`${sober[0]}\r\n`, "false"],
  ]) {
    child.stdin.write(line);
    expect(String(await once(child.stdout, "data"))).toContain(verdict);
  }
  child.stdin.end();
  const piped = spawnSync("sh", ["-c", `yes "${sober[0]}" | "$0" headlines | head -n 1`, program], {
    encoding: "utf8",
  });
  expect([piped.stdout.split("\n").length, piped.stderr]).toEqual([2, ""]);
});

test("on a terminal it prints a table, and in no format the input's control characters", () => {
  const input = file("escapes.txt", `\x1b[2J\u009b${bait[0]}\n`);
  const onTerminal = (...options) =>
    execFileSync(
      "python3",
      ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", program, "headlines", ...options, input],
      { encoding: "utf8", input: "" },
    );
  expect(onTerminal()).toMatch(/^SCORE +VERDICT +HEADLINE\r\n\d\.\d{4} +clickbait/);
  for (const options of [[], ["--format", "csv"], ["--format", "jsonl"]])
    expect(onTerminal(...options).replaceAll("\r\n", "")).toMatch(/^\P{Cc}*Believe\P{Cc}*$/u);
});

test("runs from a copy in another folder, and --version names the models", () => {
  const copy = test.info().outputPath("a copy");
  cpSync(resolve(program, "../.."), copy, { recursive: true, verbatimSymlinks: true });
  const run = (...args) =>
    execFileSync(resolve(copy, "bin/unbait"), args, { encoding: "utf8", env: {}, input: doubtful[0] });
  expect(run("headlines")).toBe(unbait(["headlines"], doubtful[0]).stdout);
  expect(run("--version")).toMatch(/^unbait \d.*headlines\.weights +[\da-f]{8}.*second-stage\.onnx/s);
  expect(execFileSync("ldd", [resolve(copy, "bin/unbait")], { encoding: "utf8" })).not.toContain(".toolchain");
});
