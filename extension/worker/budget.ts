import type { Core } from "../lib/core";
import { takingTurns } from "../lib/turns";

type Answer = "granted" | "budgetSpent" | "resting";

const inTurn = takingTurns();

/** Takes one video or picture from the budget that all tabs share. A `rest` stops all fetching for an hour. */
export function spend(core: Core, on: "video" | "picture" | "rest"): Promise<Answer> {
  return inTurn(async () => {
    const stored = await chrome.storage.session.get("budget");
    const request = { type: "budget", ...stored, now: Date.now() / 1000, on };
    const { answer, budget } = await core.request<{ answer: Answer; budget: object }>(request);
    await chrome.storage.session.set({ budget });
    return answer;
  });
}
