// The private memory of the extension's whole process, which holds the service worker and the models' worker.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { extensionWorker, launch } from "../../tools/browser.ts";
import { Web } from "../../tools/web.ts";
import { bait, html, list, videoId, youtubePage } from "../browser/support/pages.ts";
import { misleading, standInForYouTube } from "../browser/support/youtube.ts";
import { append, news, tileWithPicture } from "./support.ts";
import { table } from "./table.ts";

const web = new Web();
const context = await launch({ onlyPort: await web.listen() });
const worker = await extensionWorker(context);
const browser = await context.browser().newBrowserCDPSession();
const page = await context.newPage();
const tab = await context.newCDPSession(page);

async function withOptions(work) {
  const options = await context.newPage();
  await options.goto(new URL("welcome.html", worker.url()).href);
  await work((type, input) => options.evaluate((message) => chrome.runtime.sendMessage(message), { type, input }));
  for (const each of context.pages()) if (each !== page) await each.close();
}

/** So that the process holds nothing of the options page. */
async function restartWorker() {
  await tab.send("ServiceWorker.enable");
  await tab.send("ServiceWorker.stopAllWorkers");
  await sleep(2000);
}

async function visit(body, url = "https://news.example/") {
  web.serve(url, body);
  await page.goto(url);
  await page.locator("unbait-badge").first().waitFor({ state: "attached" });
}

async function megabytes() {
  await sleep(5000);
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const read = (id, file) => readFileSync(`/proc/${id}/${file}`, "utf8");
  const { id } = processInfo.find((each) => read(each.id, "cmdline").includes("--extension-process"));
  await tab.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await tab.send("Runtime.getHeapUsage");
  const bytes = [/RssAnon:\s*(\d+)/.exec(read(id, "status"))[1] * 1024, usedSize + embedderHeapUsedSize];
  return bytes.map((count) => `${(count / 1e6).toFixed(1)} MB`);
}

const rows = [];
const note = async (when) => rows.push([when, ...(await megabytes())]);
const batch = (index, size) => [bait[index % bait.length], ...news.slice(index * size, (index + 1) * size - 1)];

await withOptions((ask) => ask("changeSettings", { settings: { secondStage: false } }));
await restartWorker();
await visit(html(list(batch(0, 200))));
await note("The first stage");

await withOptions(async (ask) => {
  await ask("changeSettings", { settings: { secondStage: true } });
  await ask("record", { entry: { action: "block", text: "Ten Quizzes For A Rainy Day" } });
});
standInForYouTube(web, { [videoId(1)]: misleading });
const tiles = batch(0, 40).map((text, index) => tileWithPicture(web, text, index));
await visit(youtubePage(tiles.join("")), "https://www.youtube.com/");
await page.locator("h3").nth(1).hover();
await note("Every model");

for (let index = 0; index < 200; index++) {
  await visit(html(list(batch(index, 100))), `https://news.example/${index}`);
  if (index % 100 === 99) await note(`After ${index + 1} navigations`);
}

// A virtualised feed, which keeps its last 500 rows.
await visit(html(list(bait)));
for (let index = 0; index < 400; index++) {
  await append(page, list(batch(index, 250)));
  await page.evaluate(() => {
    if (document.body.childElementCount > 2) document.body.firstElementChild.remove();
    scrollTo(0, document.body.scrollHeight);
  });
  await page.locator("ul:last-of-type unbait-badge").first().waitFor({ state: "attached" });
  if (index === 19 || index % 200 === 199)
    await note(`After ${((index + 1) * 250).toLocaleString("en")} scrolled links`);
}

table("Memory", ["When", "The extension's process", "The page's heap"], rows);
await context.close();
web.close();
