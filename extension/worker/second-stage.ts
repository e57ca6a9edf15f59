import type { Reply } from "../lib/messages";

const timeoutMs = 20_000;
let opening: Promise<void> | undefined;

async function openDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "offscreen.html",
    reasons: ["WORKERS"],
    justification: "Runs the second-stage model without holding up badges or storage",
  });
}

/** Runs the transformer on each row of word pieces, in a worker that is started on demand. */
export async function runSecondStage(rows: number[][]): Promise<number[][]> {
  opening ??= openDocument().finally(() => (opening = undefined));
  await opening;
  const reply = await Promise.race<Reply<number[][]>>([
    chrome.runtime.sendMessage({ rows }),
    new Promise((resolve) => setTimeout(resolve, timeoutMs, { error: "The second stage timed out" })),
  ]);
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
