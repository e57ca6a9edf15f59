// ./dev run: opens a page with the extension. Without a display, prints what was marked and saves a screenshot.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { Worker } from "@playwright/test";
import type { FrameReport } from "../extension/lib/types.ts";
import { extensionWorker, launch, root } from "./browser.ts";

const quietMs = 2000;
const longestWaitMs = 30_000;

/** Listens as the popup does, until the page's frames have had nothing new to say for a while. */
function reportsOnceSettled(worker: Worker): Promise<FrameReport[]> {
  return worker.evaluate(
    async ([quiet, longest]) => {
      const [tab] = await chrome.tabs.query({ active: true });
      const reports = new Map<number, FrameReport>();
      return new Promise<FrameReport[]>((done) => {
        const finish = (): void => {
          done([...reports.values()]);
        };
        let timer = setTimeout(finish, quiet);
        setTimeout(finish, longest);
        chrome.tabs.connect(tab?.id ?? 0).onMessage.addListener((report: FrameReport) => {
          reports.set(report.frame, report);
          clearTimeout(timer);
          timer = setTimeout(finish, quiet);
        });
      });
    },
    [quietMs, longestWaitMs],
  );
}

const target = process.argv[2] ?? resolve(root, "extension/demo/index.html");
const isFile = existsSync(target);
if (!isFile && !/^https?:\/\//.test(target)) {
  console.error(`dev: ${target} is neither a file nor an http(s) address`);
  process.exit(2);
}

const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const profile = resolve(root, headless ? "build/profile-headless" : "build/profile");
if (headless) rmSync(profile, { recursive: true, force: true });
mkdirSync(profile, { recursive: true });
execFileSync(resolve(root, "dist/host/bin/unbait"), ["install", "--user-data-dir", profile]);
// A saved page points at real hosts, and a run that nobody watches has no business with them.
const context = await launch({
  headless,
  profile,
  onlyPort: headless && isFile ? null : undefined,
});
const worker = await extensionWorker(context);
await sleep(500); // The welcome page opens first, so that ours ends up in front.
const page = await context.newPage();
await page
  .goto(isFile ? pathToFileURL(target).href : target, { waitUntil: "domcontentloaded" })
  .catch(async (error: unknown) => {
    console.error(`dev: cannot open ${target}: ${String(error).split("\n")[0] ?? ""}`);
    await context.close();
    process.exit(1);
  });

if (headless) {
  await page.waitForLoadState("load", { timeout: 10_000 }).catch(() => undefined);
  await page.bringToFront();
  const reports = await reportsOnceSettled(worker);
  const marks = reports.flatMap((report) => report.marks);
  const state = reports.find((report) => report.top)?.policy?.state;
  for (const { headline } of marks)
    console.log(`clickbait  ${stripVTControlCharacters(headline.text).replace(/\p{Cc}/gu, " ")}`);
  const read = reports.reduce((sum, report) => sum + report.read, 0);
  console.log(
    state === "on"
      ? `Marked ${String(marks.length)} of ${String(read)} headlines.`
      : `Unbait is off on this page (${state ?? "unreadable"}); see docs/using.md.`,
  );
  const path = resolve(root, "build/screenshot.png");
  await page.screenshot({ path });
  console.log(`Screenshot: ${path}`);
  await context.close();
} else {
  console.log("Close the browser to finish.");
  await context.waitForEvent("close", { timeout: 0 });
}
