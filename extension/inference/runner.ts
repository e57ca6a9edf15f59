import type { ModelJob } from "./models";

const idleMs = 3 * 60_000;
let worker: Worker | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Runs the job in a worker of its own, which starts on demand and gives its memory back when idle. */
export function runInWorker(job: ModelJob, onIdle?: () => void): Promise<unknown> {
  const running = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    running.terminate();
    worker = undefined;
    onIdle?.();
  }, idleMs);
  const { port1, port2 } = new MessageChannel();
  running.postMessage(job, [port2]);
  return new Promise((resolve, reject) => {
    const onError = (): void => {
      worker = undefined;
      reject(new Error("The models' worker did not start"));
    };
    running.addEventListener("error", onError);
    port1.onmessage = ({ data }: MessageEvent<unknown>) => {
      running.removeEventListener("error", onError);
      port1.close();
      if (data instanceof Error) reject(data);
      else resolve(data);
    };
  });
}
