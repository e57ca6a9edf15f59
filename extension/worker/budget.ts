import type { Core } from "./core";

type Answer = "granted" | "budgetSpent" | "resting";

let lastSpending: Promise<unknown> = Promise.resolve();

/** Takes one video or picture from the budget that all tabs share. A `rest` stops all fetching for an hour. */
export function spend(core: Core, on: "video" | "picture" | "rest"): Promise<Answer> {
  const spending = lastSpending.then(async () => {
    const stored = await chrome.storage.session.get("budget");
    const request = { type: "budget", ...stored, now: Date.now() / 1000, on };
    const { answer, budget } = await core.request<{ answer: Answer; budget: object }>(request);
    await chrome.storage.session.set({ budget });
    return answer;
  });
  lastSpending = spending.catch(() => undefined);
  return spending;
}
