import type { Headline, Verdict } from "../lib/types";
import type { Core } from "./core";
import { runSecondStage } from "./second-stage";

const cacheSize = 3000;
const logitsByText = new Map<string, number[] | undefined>();

async function fillCache(core: Core, texts: string[]): Promise<void> {
  const results = await runSecondStage(
    await Promise.all(texts.map((text) => core.request<number[]>({ type: "pieces", text }))),
  );
  texts.forEach((text, index) => logitsByText.set(text, results[index]));
  for (const text of logitsByText.keys().take(Math.max(logitsByText.size - cacheSize, 0))) logitsByText.delete(text);
}

function withLogits(headlines: Headline[], now: boolean): Headline[] {
  return headlines.map((headline) => ({ ...headline, logits: logitsByText.get(headline.text), now }));
}

/** With `settle`, waits for the second stage; if that fails, the first stage's verdict stands. */
export async function judge(core: Core, headlines: Headline[], settle: boolean): Promise<Verdict[]> {
  const verdicts = await core.judge(withLogits(headlines, false));
  const doubtful = new Set(headlines.filter((_, index) => verdicts[index]?.doubtful).map(({ text }) => text));
  if (!settle || doubtful.size === 0) return verdicts;
  await fillCache(core, [...doubtful]).catch(console.warn);
  return core.judge(withLogits(headlines, true));
}

/** Verdicts with their reasons and, for the hidden, the entry that hides them. */
export async function explain(core: Core, headlines: Headline[]): Promise<Verdict[]> {
  const verdicts = await judge(core, headlines, true);
  const reasons = withLogits(headlines, true).map((headline) =>
    core.request<Verdict>({ type: "explain", ...headline }),
  );
  return (await Promise.all(reasons)).map((more, index) => ({ ...verdicts[index], ...more }));
}
