import type { Headline, Verdict } from "../lib/types";
import type { Core } from "./core";
import { runSecondStage } from "./second-stage";

const cacheSize = 3000;
const logitsByText = new Map<string, number[]>();

async function fillCache(doubtful: Map<string, number[]>): Promise<void> {
  const results = await runSecondStage([...doubtful.values()]);
  for (const text of doubtful.keys()) logitsByText.set(text, results.shift() ?? []);
  for (const text of logitsByText.keys().take(Math.max(logitsByText.size - cacheSize, 0))) logitsByText.delete(text);
}

/** With `settle`, waits for the second stage; if that fails, the first stage's verdict stands. */
export async function judge(
  core: Core,
  headlines: Headline[],
  settle: boolean,
  wantsReasons = false,
): Promise<Verdict[]> {
  const request = (fast: boolean): Promise<(Verdict & { pieces?: number[] })[]> => {
    const items = headlines.map((headline) => ({
      ...headline,
      logits: logitsByText.get(headline.text),
      wantsPieces: settle || undefined,
      wantsReasons: wantsReasons || undefined,
    }));
    return core.request({ type: "judge", items, fast });
  };

  const verdicts = await request(false);
  const doubtful = new Map<string, number[]>();
  headlines.forEach(({ text }, index) => {
    const pieces = verdicts[index]?.pieces;
    if (pieces) doubtful.set(text, pieces);
  });
  if (doubtful.size === 0) return verdicts;
  await fillCache(doubtful).catch(console.warn);
  return request(true);
}
