// The native host, on one port that closes when idle. docs/host.md has the protocol.

import type { HostStatus } from "../lib/types";

const hostName = "org.unbait.host";
const protocol = 1;
// An open port keeps the worker, and the host's memory, alive.
const idleMs = 20_000;
const timeoutMs = 10_000;

type Reply = { result: unknown } | { error: { code: string; message: string } };

class HostError extends Error {
  readonly state: HostStatus["state"];

  constructor({ code, message }: { code: string; message: string }) {
    super(message);
    this.state = code === "missing" ? "missing" : code === "other_protocol" ? "outdated" : "broken";
  }
}

const waiting = new Map<number, (reply: Reply) => void>();
let port: chrome.runtime.Port | undefined;
let lastId = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function close(code: string, message: string): void {
  clearTimeout(timer);
  port?.disconnect();
  port = undefined;
  for (const answer of waiting.values()) answer({ error: { code, message } });
  waiting.clear();
}

function closeLater(): void {
  clearTimeout(timer);
  timer = setTimeout(() => close("timeout", "The host did not answer"), waiting.size > 0 ? timeoutMs : idleMs);
}

function connect(): chrome.runtime.Port {
  const opened = chrome.runtime.connectNative(hostName);
  opened.onMessage.addListener((reply: Reply & { id: number; protocol: number }) => {
    if (reply.protocol !== protocol) return close("other_protocol", "The host speaks another protocol");
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    closeLater();
  });
  opened.onDisconnect.addListener(() => {
    const message = (chrome.runtime.lastError ?? (opened as { error?: Error }).error)?.message ?? "";
    // Chrome's words, and Firefox's.
    close(/not found|no such/i.test(message) ? "missing" : "exited", message);
  });
  return opened;
}

export async function askHost<Result>(request: object): Promise<Result> {
  const reply = await new Promise<Reply>((resolve) => {
    waiting.set(++lastId, resolve);
    (port ??= connect()).postMessage({ ...request, id: lastId, protocol });
    closeLater();
  });
  if ("error" in reply) throw new HostError(reply.error);
  return reply.result as Result;
}

export function hostStatus(): Promise<HostStatus> {
  return askHost<{ version: string }>({ type: "hello" }).then(
    ({ version }) => ({ state: "ready", detail: version }),
    (error: unknown) =>
      error instanceof HostError
        ? { state: error.state, detail: error.message }
        : { state: "broken", detail: String(error) },
  );
}
