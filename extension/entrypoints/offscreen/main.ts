// Hosts the models' worker, which a service worker cannot start, and closes when idle to give its memory back.

import { replyWith } from "../../lib/messages";
import type { ModelJob } from "../../lib/types";

const idleMs = 3 * 60_000;
const worker = new Worker(new URL("./models.ts", import.meta.url), { type: "module" });
const failed = new Promise<never>((_, reject) => {
  worker.onerror = () => {
    reject(new Error("The models' worker did not start"));
  };
});
let idleTimer: number | undefined;

function run(job: ModelJob): Promise<number[][]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(job, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<number[][] | Error>) => {
      port1.close();
      if (data instanceof Error) reject(data);
      else resolve(data);
    };
  });
}

chrome.runtime.onMessage.addListener(({ job }: { job?: ModelJob }, { tab }, respond) => {
  // Content scripts can reach this too, and only the service worker checks an address.
  if (!job || tab) return false;
  window.clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => window.close(), idleMs);
  return replyWith(Promise.race([run(job), failed]), respond);
});
