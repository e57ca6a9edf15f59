import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { loadCore } from "../wasm-core.ts";
import { unbait } from "./support.ts";

const odd = ["17", "$1,000.50", "WON’T", "𝐒𝐡𝐨𝐜𝐤𝐢𝐧𝐠", "café", "😱", "日本", "?!", "ﷺ", "zorblaxed", "—", "a\u200Bb"];

/** The same lines on every run. */
function randomHeadlines(count) {
  const words = [
    ...readFileSync("tests/fixtures/clickbait.txt", "utf8").trim().split(/\s+/),
    ...odd.flatMap((word) => Array(9).fill(word)),
  ];
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 0x7fffffff) % bound;
  return Array.from({ length: count }, () =>
    Array.from({ length: 1 + below(14) }, () => words[below(words.length)]).join(" "),
  );
}

for (const kind of ["headline", "video"]) {
  test(`WASM and the native build agree on 3,000 random titles of kind ${kind}`, async () => {
    const texts = randomHeadlines(3000);
    const native = unbait(["headlines", "--fast", "--kind", kind], texts.join("\n")).json();
    const wasm = await (await loadCore()).judge(texts.map((text) => ({ text, kind, now: true })));
    const differing = native.filter(({ score, clickbait }, index) => {
      const other = wasm[index];
      return score === null
        ? other.score !== null
        : Math.abs(score - other.score) > 6e-5 || clickbait !== other.clickbait;
    });
    expect(differing).toEqual([]);
    expect(new Set(native.map(({ clickbait }) => clickbait))).toEqual(new Set([true, false, null]));
  });
}
