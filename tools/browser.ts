// Starts Chromium with the built extension, for ./dev run, the tests and the benchmarks.

import { resolve } from "node:path";
import { type BrowserContext, chromium, type Worker } from "@playwright/test";

export const root = resolve(import.meta.dirname, "..");

export interface Launch {
  /** Empty for a profile that is thrown away. */
  profile?: string;
  headless?: boolean;
  /** Its folder; null for none. */
  extension?: string | null;
  /** Every host name leads to this port on loopback; with null, to nothing. Leave it out for the real network. */
  onlyPort?: number | null;
}

export function launch({
  profile = "",
  headless = true,
  extension = resolve(root, "dist/chrome"),
  onlyPort,
}: Launch): Promise<BrowserContext> {
  const destination = onlyPort === null ? "~NOTFOUND" : `127.0.0.1:${String(onlyPort)}`;
  const offline = [
    `--host-resolver-rules=MAP * ${destination}`,
    "--ignore-certificate-errors",
    "--no-proxy-server",
    "--disable-quic",
  ];
  return chromium.launchPersistentContext(profile, {
    executablePath: process.env.UNBAIT_BROWSER,
    headless,
    viewport: headless ? { width: 1200, height: 760 } : null,
    // Someone browses the real web in the visible window.
    chromiumSandbox: !headless && process.getuid?.() !== 0,
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [...(extension ? [`--load-extension=${extension}`] : []), ...(onlyPort === undefined ? [] : offline)],
  });
}

export async function extensionWorker(context: BrowserContext): Promise<Worker> {
  return context.serviceWorkers()[0] ?? context.waitForEvent("serviceworker");
}
