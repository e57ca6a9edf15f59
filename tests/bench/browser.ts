// What the extension costs a page, in real Chromium.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { launch, root } from "../../tools/browser.ts";
import { recording, recordingNames } from "../../tools/recordings.ts";
import { Web } from "../../tools/web.ts";
import { bait, cell, html, list, videoId, youtubePage } from "../browser/support/pages.ts";
import { Unbait } from "../browser/support/unbait.ts";
import { append, firstBadge, news, settle, thumbnailOf, tileWithPicture } from "./support.ts";
import { median, medianOf, ms, table } from "./table.ts";

const web = new Web();
const port = await web.listen();
const unbait = await Unbait.start(web, port);

async function trace(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await work();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}

const cpuOf = (events) => sum(events.filter(({ ph }) => ph === "X").map(({ tdur, dur }) => (tdur ?? dur) / 1000));
const ourTasks = async (page, work) => oursIn(await trace(page, work));

/** The CPU milliseconds of our script in each main-thread task that ran it. */
function oursIn(traceEvents) {
  const ours = traceEvents.filter(({ args }) => /^chrome-extension:.*\/(page|youtube)\.js$/.test(args?.data?.url));
  const within = (task) =>
    ours.filter(
      ({ pid, tid, ts }) => pid === task.pid && tid === task.tid && ts >= task.ts && ts <= task.ts + task.dur,
    );
  // An observer's callback shares its task with the page's own script or layout.
  return traceEvents
    .filter(({ name }) => name === "RunTask")
    .map((task) => cpuOf(within(task)))
    .filter(Boolean);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

async function flood(body, markup, url) {
  const page = await unbait.open(body, url);
  await unbait.expectState(page, "on");
  await page.evaluate(() => {
    window.shift = 0;
    new PerformanceObserver((entries) => entries.getEntries().forEach(({ value }) => (window.shift += value))).observe({
      type: "layout-shift",
    });
  });
  const tasks = await ourTasks(page, () => append(page, markup).then(() => settle(unbait, page)));
  const shift = await page.evaluate(() => window.shift);
  return { page, result: `longest task ${ms(Math.max(...tasks))}, ${ms(sum(tasks))} in all, layout shift ${shift}` };
}

/** In a new tab, so that none of our code is compiled yet. */
async function loadSaved(context, name) {
  const [page, url] = [await context.newPage(), "https://saved.example/"];
  web.serve(url, recording("pages", name));
  const events = await trace(page, () => page.goto(url).then(() => page.waitForTimeout(1200)));
  await page.close();
  const { pid, tid } = events.find((event) => event.name === "CommitLoad" && event.args.data.url === url);
  const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  return { script: sum(oursIn(events)), thread: cpuOf(tasks) };
}

/** From a stopped worker and no models: until the first title's badge, and until every thumbnail is read. */
async function thumbnails(first, checkVideos) {
  await unbait.ask("changeSettings", { settings: { checkVideos } });
  const titles = [bait[0], ...news.slice(first, first + 39)];
  const markup = titles.map((text, index) => tileWithPicture(web, text, first + index));
  const page = await unbait.open(youtubePage(""), "https://www.youtube.com/");
  await page.setViewportSize({ width: 2300, height: 1500 });
  await unbait.expectState(page, "on");
  await unbait.inWorker(() => chrome.offscreen.closeDocument().catch(() => undefined));
  await unbait.stopWorker();
  const start = Date.now();
  await append(page, markup.join(""));
  await page.waitForSelector("unbait-badge", { state: "attached" });
  const badge = Date.now() - start;
  const headlines = titles.map((text, index) => ({ text: bait[0], kind: "video", video: videoId(first + index) }));
  while (checkVideos && headlines.length > 0) {
    const [{ cues }] = await unbait.ask("explain", { headlines: headlines.slice(-1) });
    await (cues.thumbnail === undefined ? page.waitForTimeout(50) : headlines.pop());
  }
  const settled = Date.now() - start;
  await page.close();
  return { badge, settled };
}

async function oneThumbnail() {
  const start = performance.now();
  const job = { model: "thumbnail", input: thumbnailOf(9000) };
  await unbait.inWorker(
    (message) => Promise.all(Array.from({ length: 50 }, () => chrome.runtime.sendMessage(message))),
    { job },
  );
  return (performance.now() - start) / 50;
}

const rows = [
  ["First badge after links appear, warm", ms(await medianOf(9, () => firstBadge(unbait, false)))],
  ["The same, from a stopped worker", ms(await medianOf(5, () => firstBadge(unbait, true)))],
];
const links = await flood(html(""), list(news.slice(1000, 6000)));
rows.push(["5,000 links at once", links.result]);
await links.page.waitForTimeout(1000);
rows.push(["That page, idle for 3 s", ms(sum(await ourTasks(links.page, () => links.page.waitForTimeout(3000))))]);
await append(links.page, "<div id=ticker></div>");
await links.page.evaluate(() =>
  setInterval(() => (document.querySelector("#ticker").innerHTML = `<b>${Date.now()}</b>`), 16),
);
rows.push([
  "That page, changing elsewhere every frame",
  `${(sum(await ourTasks(links.page, () => links.page.waitForTimeout(3000))) / 30).toFixed(2)}% of the main thread`,
]);
await links.page.close();

const tiles = await flood(
  youtubePage(""),
  news
    .slice(7000, 7400)
    .map((text, index) => cell(text, index))
    .join(""),
  "https://www.youtube.com/",
);
rows.push(["400 YouTube tiles at once", tiles.result]);
await tiles.page.close();

rows.push([
  "40 tiles, thumbnails off, from a stopped worker",
  `first badge ${(await thumbnails(8000, false)).badge} ms`,
]);
const { badge, settled } = await thumbnails(9000, true);
rows.push(["The same, thumbnails on", `first badge ${badge} ms, settled ${settled} ms`]);
rows.push(["A thumbnail, fetched, decoded and judged", ms(await medianOf(3, oneThumbnail))]);

await unbait.ask("record", { entry: { action: "enable", site: "saved.example" } });
const bare = await launch({ onlyPort: port, extension: null });
const costs = { "our script": [], "the whole main thread, without us": [], "what we add to that": [] };
const [script, without, added] = Object.values(costs);
for (const name of recordingNames("pages")) {
  const [ours, theirs] = [await loadSaved(unbait.context, name), await loadSaved(bare, name)];
  script.push(ours.script);
  without.push(theirs.thread);
  added.push(ours.thread - theirs.thread);
}
await bare.close();
for (const [what, values] of Object.entries(costs))
  rows.push([`${values.length} saved pages: ${what}`, `median ${ms(median(values))}, most ${ms(Math.max(...values))}`]);
const size = (name) => `${(statSync(resolve(root, "dist/chrome", name)).size / 1000).toFixed(1)} KB`;
rows.push(["Content script", `${size("page.js")}; on YouTube ${size("youtube.js")}`]);
table("In Chromium", ["What", "Cost"], rows);

await unbait.context.close();
web.close();
