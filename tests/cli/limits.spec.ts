// Each limit, and the costliest input within it, under a cap on memory and on CPU time.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, test } from "@playwright/test";
import { file, frame, program } from "./support.ts";

const megabytes = (count) => count << 20;
const repeated = (item, count) => `[${`${item},`.repeat(count - 1)}${item}]`;
const record = (fields) => `{"id": "a", ${fields}}\n`;

/** The caps are far above the need, and far below what a quadratic parser or an unchecked size would take. */
function capped(args, input = "") {
  const script = 'ulimit -d 700000 -t 20; exec "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", program, ...args], {
    input,
    maxBuffer: megabytes(64),
  });
  return { status, output: `${stdout}${stderr}`.slice(0, 2000) };
}

function hugePng() {
  const png = readFileSync("tests/fixtures/calm.png");
  png.writeUInt32BE(60_000, 16);
  png.writeUInt32BE(60_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

const withPicture = (bytes) => record(`"thumbnail": ${JSON.stringify(file("picture", bytes))}`);
const host = ["chrome-extension://abc/"];
const toHost = (fields) => frame(`{"id": 1, "protocol": 1, "type": "video", "video": ${record(fields)}}`);
const history = (text) => ["block", "--history", file("history.json", text)];

// The exit status, words of the output, and the arguments and input.
const cases = {
  "a headline over 4 KB": [1, "limit of 4 KB", () => [["headlines"], "a".repeat(megabytes(100))]],
  "a row over 1 MB": [1, "limit of 1 MB", () => [["headlines", "--column", "t"], `t\n${"a".repeat(megabytes(100))}`]],
  "a quoted cell that never ends": [
    1,
    "limit of 1 MB",
    () => [["headlines", "--column", "t"], `t\n"${'""\n'.repeat(4e5)}`],
  ],
  "a record over 32 MB": [1, "limit of 32 MB", () => [["videos"], record(`"title": "${"a".repeat(megabytes(100))}"`)]],
  "a message over 32 MB": [0, "limit of 32 MB", () => [host, toHost(`"title": "${"a".repeat(megabytes(33))}"`)]],
  "JSON over 64 levels": [1, "limit of 64 levels", () => [["videos"], "[".repeat(megabytes(30))]],
  "over 2 million values": [1, "limit of 2 million", () => [["videos"], record(`"x": ${repeated("{}", 1e7)}`)]],
  "over 100,000 comments": [1, "limit of 100,000", () => [["videos"], record(`"comments": ${repeated("{}", 1e7)}`)]],
  "the same, to the host": [0, "limit of 100,000", () => [host, toHost(`"comments": ${repeated("{}", 100_001)}`)]],
  "a thumbnail over 10 MB": [0, "limit of 10 MB", () => [["videos"], withPicture(Buffer.alloc(megabytes(11)))]],
  "a thumbnail over 16 megapixels": [0, "limit of 16 megapixels", () => [["videos"], withPicture(hugePng())]],
  "a history over 20 MB": [2, "limit of 20 MB", () => [history(" ".repeat(megabytes(21)))]],
  "a long list that is not read": [0, '"id":"a"', () => [["videos"], record(`"formats": ${repeated("{}", 1.9e6)}`)]],
  "one comment of 30 MB": [0, '"id":"a"', () => [["videos"], record(`"comments": [{"text": "${"!".repeat(3e7)}"}]`)]],
  "a transcript of 30 MB": [
    0,
    '"id":"a"',
    () => [["videos"], record(`"title": "A day", "transcript": "${"ﷺ".repeat(1e7)}"`)],
  ],
  "100,000 replies in a chain": [
    0,
    '"comments":100000',
    () => {
      const reply = (_, id) => ({ id: `${id}`, parent: `${id - 1}`, author: `v${id}`, text: `@v${id - 1} so true` });
      return [host, toHost(`"comments": ${JSON.stringify(Array.from({ length: 1e5 }, reply))}`)];
    },
  ],
  "a history of 200,000 entries": [
    0,
    '"hide":true',
    () => {
      const line = (_, index) => `{"action": "block", "text": "Headline number ${index}"}\n`;
      return [history(Array.from({ length: 2e5 }, line).join("")), "Headline number 7"];
    },
  ],
};

for (const [name, [status, words, make]] of Object.entries(cases)) {
  test(`${name} ends within the caps`, () => {
    expect(capped(...make())).toEqual({ status, output: expect.stringContaining(words) });
  });
}
