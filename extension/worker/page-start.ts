// Reads the start of a page for its title, only when the user asks.

import { t } from "../lib/dom";
import type { Core } from "../lib/core";

const maxBytes = 256 * 1024;
const timeoutMs = 5000;

/** HTTPS only: a public name that leads to a private machine then fails for want of a certificate. */
export async function mayReadPage(core: Core, address: string): Promise<boolean> {
  const url = new URL(address);
  const host = await core.request<{ private: boolean }>({ type: "host", host: url.hostname });
  return url.protocol === "https:" && url.port === "" && url.username === "" && !host.private;
}

export async function readPageStart(core: Core, address: string): Promise<string> {
  if (!(await mayReadPage(core, address))) throw new Error(t("cardWillNotRead"));
  // A redirect could lead anywhere, unseen.
  const response = await fetch(address, {
    credentials: "omit",
    redirect: "error",
    cache: "no-store",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
  let html = "";
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    html += text;
    if (html.length >= maxBytes || /<\/title/i.test(html)) break;
  }
  return html.slice(0, maxBytes);
}
