import type { Headline, Verdict } from "../lib/types";
import type { Core, Findings } from "../lib/core";
import { runModel } from "./models";
import { keepNewest } from "./newest";

const cacheSize = 3000;
const logitsByText = new Map<string, number[] | undefined>();

async function fillCache(core: Core, texts: string[]): Promise<void> {
  const rows = await Promise.all(texts.map((text) => core.request<number[]>({ type: "pieces", text })));
  const results = await runModel("secondStage", rows);
  texts.forEach((text, index) => logitsByText.set(text, results[index]));
  keepNewest(logitsByText, cacheSize);
}

export type EvidenceOf = (video: string | undefined) => Pick<Verdict, "evidence" | "thumbnail">;

function withFindings(headlines: Headline[], evidenceOf: EvidenceOf, now: boolean): (Headline & Findings)[] {
  return headlines.map((headline) => {
    const { evidence: { viewers } = {}, thumbnail } = evidenceOf(headline.video);
    const convicted = viewers?.finding === "misleading";
    return {
      ...headline,
      logits: logitsByText.get(headline.text),
      convicted,
      thumbnail: typeof thumbnail === "number" ? thumbnail : undefined,
      baitRadar: viewers?.baitRadar,
      now,
    };
  });
}

/** With `settle`, waits for the second stage; if that fails, the first stage's verdict stands. */
export async function judge(
  core: Core,
  headlines: Headline[],
  evidenceOf: EvidenceOf,
  settle: boolean,
): Promise<Verdict[]> {
  const verdicts = await core.judge(withFindings(headlines, evidenceOf, false));
  const doubtful = new Set(headlines.filter((_, index) => verdicts[index]?.doubtful).map(({ text }) => text));
  const waits = settle && doubtful.size > 0;
  if (waits) await fillCache(core, [...doubtful]).catch(console.warn);
  const settled = waits ? await core.judge(withFindings(headlines, evidenceOf, true)) : verdicts;
  return settled.map((verdict, index) => ({ ...verdict, ...evidenceOf(headlines[index]?.video) }));
}

/** Verdicts with their reasons and, for the hidden, the entry that hides them. */
export async function explain(core: Core, headlines: Headline[], evidenceOf: EvidenceOf): Promise<Verdict[]> {
  const verdicts = await judge(core, headlines, evidenceOf, true);
  const reasons = withFindings(headlines, evidenceOf, true).map((headline) =>
    core.request<Verdict>({ type: "explain", ...headline }),
  );
  return (await Promise.all(reasons)).map((more, index) => ({ ...verdicts[index], ...more }));
}
