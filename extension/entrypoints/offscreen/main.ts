// Hosts the model's worker, which a service worker cannot start, and closes when idle to give its memory back.

import { replyWith } from "../../lib/messages";

const idleMs = 3 * 60_000;
const worker = new Worker(new URL("./model.ts", import.meta.url), { type: "module" });
const failed = new Promise<never>((_, reject) => {
  worker.onerror = () => {
    reject(new Error("The second stage did not start"));
  };
});
let idleTimer: number | undefined;

function run(rows: number[][]): Promise<number[][]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(rows, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<number[][] | Error>) => {
      port1.close();
      if (data instanceof Error) reject(data);
      else resolve(data);
    };
  });
}

chrome.runtime.onMessage.addListener(({ rows }: { rows?: number[][] }, _, respond) => {
  if (!rows) return false;
  window.clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => window.close(), idleMs);
  return replyWith(Promise.race([run(rows), failed]), respond);
});
