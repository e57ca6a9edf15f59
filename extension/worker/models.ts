import type { ModelJob, Models } from "../inference/models";
import { runInWorker } from "../inference/runner";
import { type Reply, valueOf } from "../lib/messages";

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

async function runOffscreen(job: ModelJob): Promise<unknown> {
  await (opening ??= openDocument().finally(() => (opening = undefined)));
  return valueOf(await chrome.runtime.sendMessage<object, Reply<unknown>>({ job }));
}

export function runModel<Name extends keyof Models>(
  model: Name,
  input: Parameters<Models[Name]>[0],
): Promise<ReturnType<Models[Name]>> {
  const run = import.meta.env.FIREFOX ? runInWorker : runOffscreen;
  return Promise.race([
    run({ model, input } as ModelJob) as Promise<ReturnType<Models[Name]>>,
    new Promise<never>((_, reject) => setTimeout(reject, timeoutMs, new Error("The model timed out"))),
  ]);
}
