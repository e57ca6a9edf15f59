// What the extension costs a page, in real Chromium.

import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../tools/browser.ts";
import { recording, recordingNames } from "../../tools/recordings.ts";
import { Web } from "../../tools/web.ts";
import { bait, cell, html, list, picture, videoId, youtubePage } from "../browser/support/pages.ts";
import { Unbait } from "../browser/support/unbait.ts";
import { median, medianOf, table } from "./table.ts";

const web = new Web();
const unbait = await Unbait.start(web, await web.listen());
const news = readFileSync(resolve(root, "build/bench/news.txt"), "utf8").split("\n");
const ms = (value) => `${value.toFixed(1)} ms`;
const append = (page, markup) =>
  page.evaluate(
    (more) => (document.querySelector("main") ?? document.body).insertAdjacentHTML("beforeend", more),
    markup,
  );

/** The CPU milliseconds of each main-thread task that ran our script while the work went on. */
async function ourTasks(page, work) {
  const browser = unbait.context.browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const ours = traceEvents.filter(
    ({ args }) => args?.data?.url?.endsWith("/page.js") && args.data.url.startsWith("chrome-extension"),
  );
  const within = (task) =>
    ours.filter(
      ({ pid, tid, ts }) => pid === task.pid && tid === task.tid && ts >= task.ts && ts <= task.ts + task.dur,
    );
  // An observer's callback shares its task with the page's own script or layout.
  return traceEvents
    .filter(({ name }) => name === "RunTask")
    .map((task) =>
      sum(
        within(task)
          .filter(({ ph }) => ph === "X")
          .map(({ tdur, dur }) => (tdur ?? dur) / 1000),
      ),
    )
    .filter(Boolean);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

async function settle(page) {
  for (let last = -1, read = 0; read !== last; read = (await unbait.report(page)).read) {
    last = read;
    await page.waitForTimeout(700);
  }
}

async function firstBadge(stopWorker) {
  const page = await unbait.open(html(""));
  await unbait.expectState(page, "on");
  if (stopWorker) await unbait.stopWorker();
  await page.waitForTimeout(300);
  const elapsed = await page.evaluate(
    (markup) =>
      new Promise((done) => {
        const start = performance.now();
        new MutationObserver(() => document.querySelector("unbait-badge") && done(performance.now() - start)).observe(
          document,
          { subtree: true, childList: true },
        );
        document.body.innerHTML = markup;
      }),
    list([bait[0], ...news.slice(0, 40)]),
  );
  await page.close();
  return elapsed;
}

async function flood(body, markup, url) {
  const page = await unbait.open(body, url);
  await unbait.expectState(page, "on");
  await page.evaluate(() => {
    window.shift = 0;
    new PerformanceObserver((entries) => entries.getEntries().forEach(({ value }) => (window.shift += value))).observe({
      type: "layout-shift",
    });
  });
  const tasks = await ourTasks(page, () => append(page, markup).then(() => settle(page)));
  const shift = await page.evaluate(() => window.shift);
  return { page, result: `longest task ${ms(Math.max(...tasks))}, ${ms(sum(tasks))} in all, layout shift ${shift}` };
}

async function savedPage(name) {
  const page = await unbait.open(html(""), "https://saved.example/blank");
  web.serve("https://saved.example/", recording("pages", name));
  const tasks = await ourTasks(page, () => page.goto("https://saved.example/").then(() => page.waitForTimeout(1500)));
  await page.close();
  return sum(tasks);
}

/** From a stopped worker and no models: until the first title's badge, and until every thumbnail is read. */
async function thumbnails(first, checkVideos) {
  await unbait.ask("changeSettings", { settings: { checkVideos } });
  const titles = [bait[0], ...news.slice(first, first + 39)];
  const markup = titles.map((text, index) => {
    const address = `https://i.ytimg.com/vi/${videoId(first + index)}/hq720.jpg`;
    web.serve(address, {
      body: readFileSync(resolve(root, "tests/fixtures/loud.jpg")),
      headers: { "content-type": "image/jpeg" },
    });
    return cell(text, first + index).replace(picture, address);
  });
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
  const job = { model: "thumbnail", input: `https://i.ytimg.com/vi/${videoId(9000)}/hq720.jpg` };
  await unbait.inWorker(
    (message) => Promise.all(Array.from({ length: 50 }, () => chrome.runtime.sendMessage(message))),
    { job },
  );
  return (performance.now() - start) / 50;
}

const rows = [
  ["First badge after links appear, warm", ms(await medianOf(9, () => firstBadge(false)))],
  ["The same, from a stopped worker", ms(await medianOf(5, () => firstBadge(true)))],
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
const costs = [];
for (const name of recordingNames("pages")) costs.push(await savedPage(name));
rows.push([`Our script on ${costs.length} saved pages`, `median ${ms(median(costs))}, most ${ms(Math.max(...costs))}`]);
rows.push(["Content script", `${(statSync(resolve(root, "dist/chrome/page.js")).size / 1000).toFixed(1)} KB`]);
table("In Chromium", ["What", "Cost"], rows);

await unbait.context.close();
web.close();
