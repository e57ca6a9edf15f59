import type { Reply } from "../lib/messages";
import type { ModelJob } from "../lib/types";

const timeoutMs = 20_000;
let opening: Promise<void> | undefined;

async function openDocument(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: "offscreen.html",
    reasons: ["WORKERS"],
    justification: "Runs the larger models without holding up badges or storage",
  });
}

/** Gives a row of logits for each input, from a worker that is started on demand. */
export async function runModel(job: ModelJob): Promise<number[][]> {
  opening ??= openDocument().finally(() => (opening = undefined));
  await opening;
  const reply = await Promise.race<Reply<number[][]>>([
    chrome.runtime.sendMessage({ job }),
    new Promise((resolve) => setTimeout(resolve, timeoutMs, { error: "The model timed out" })),
  ]);
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
