// Saved pages of real sites, where they lie beside the checkout; and the demo.

import { pathToFileURL } from "node:url";
import { hasRecordings, recording, recordingNames } from "../../tools/recordings.ts";
import { unbait as commandLine } from "../cli/support.ts";
import { html, link } from "./support/pages.ts";
import { expect, marked, test } from "./support/unbait.ts";

// The fewest headlines to be read, and the fewest and most to be marked.
const pages = {
  amazon_home: [40, 0, 0],
  bbc_article_widgets: [40, 2, 10],
  bbc_news_2026: [45, 1, 5],
  breitbart_article_widgets: [60, 8, 25],
  cnn_home: [200, 15, 60],
  hackernews_2026: [25, 0, 1],
  independent_article_widgets: [30, 5, 16],
  mdn_2026: [10, 0, 0],
  reddit_old_2026: [4, 0, 1],
  washingtonpost_home_2025: [90, 1, 14],
  wikipedia_article_2026: [80, 0, 0],
  yahoo_japan_home: [0, 0, 0],
};
const tiles = {
  desktop_search: 13,
  desktop_watch: 22,
  reduced_mobile_search_tile: 1,
  tile_normal_1: 1,
  tile_normal_3_hovered: 1,
  tile_sidebar_camelcase: 1,
  tile_live_3: 1,
  tile_playlist_element: 0,
};

async function settledReport(unbait, page, fewest) {
  let previous;
  await expect
    .poll(
      async () => {
        const [last, report] = [previous?.read, (previous = await unbait.report(page))];
        return report.policy?.state === "on" && report.read >= fewest && report.read === last;
      },
      { intervals: [700], timeout: 30_000 },
    )
    .toBe(true);
  return previous;
}

test.describe("recorded pages", () => {
  test.skip(!hasRecordings, "no recorded pages beside the checkout");

  test("each site has its headlines read and a fair number marked, one badge each", async ({ unbait }) => {
    test.slow();
    for (const name of recordingNames("pages")) {
      const [fewestRead, fewest, most] = pages[name] ?? [1, 0, 30];
      const site = name.startsWith("reddit") ? "reddit.com" : "saved.example";
      await unbait.ask("record", { entry: { action: "enable", site } });
      const page = await unbait.open(recording("pages", name), `https://${site}/`);
      const { marks } = await settledReport(unbait, page, fewestRead);
      expect(marks.length, name).toBeGreaterThanOrEqual(fewest);
      expect(marks.length, name).toBeLessThanOrEqual(most);
      await expect(page.locator("unbait-badge")).toHaveCount(marks.length);
      await page.close();
    }
  });

  test("each YouTube page has its visible tiles read", async ({ unbait }) => {
    for (const [name, count] of Object.entries(tiles)) {
      const page = await unbait.open(recording("youtube/dom", name), "https://www.youtube.com/");
      expect((await settledReport(unbait, page, count)).read, name).toBe(count);
      await page.close();
    }
  });
});

test("the demo marks its seven baits and none of its news", async ({ unbait }) => {
  const page = await unbait.context.newPage();
  await page.goto(pathToFileURL("extension/demo/index.html").href);
  await unbait.expectRead(page, 16);
  await expect(marked(page)).toHaveText([
    /won’t believe/,
    /breakfast food/,
    /bedtime habit/,
    /19 dogs/,
    /old suitcase/,
    /pizza topping/,
    /23 cats/,
  ]);
});

test("the browser's second stage agrees with the command line's, starts on demand, and can be turned off", async ({
  unbait,
}) => {
  const texts = [
    "Here is why the city changed its mind",
    "The surprising history of the paper clip",
    "Actor reveals why he left the show",
  ];
  const running = () => unbait.inWorker(() => chrome.offscreen.hasDocument());
  const expectScoresLike = async (...flags) => {
    const verdicts = await unbait.ask("explain", { headlines: texts.map((text) => ({ text, kind: "headline" })) });
    const native = commandLine(["headlines", ...flags], texts.join("\n")).json();
    for (const [index, { score }] of native.entries())
      expect(Math.abs(verdicts[index].score - score)).toBeLessThan(0.03);
  };

  await unbait.ask("changeSettings", { settings: { secondStage: false } });
  await unbait.expectRead(await unbait.open(html(link(texts[0]))), 1);
  await expectScoresLike("--fast");
  expect(await running()).toBe(false);
  await unbait.ask("changeSettings", { settings: { secondStage: true } });
  await expectScoresLike();
  expect(await running()).toBe(true);
  await unbait.ask("changeSettings", { settings: { secondStage: false } });
  await expectScoresLike("--fast");
});
