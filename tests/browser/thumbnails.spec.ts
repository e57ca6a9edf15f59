// Thumbnails, judged in the browser. The loud one is shapes that were arranged to score high.

import { readFileSync } from "node:fs";
import { unbait as commandLine } from "../cli/support.ts";
import { bait, cell, html, picture, videoId, youtubePage } from "./support/pages.ts";
import { badgeName, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

const home = "https://www.youtube.com/";
const borderline = "Why nobody builds sheds like this";
const plain = "Assembling the new garden shed, part 2";
const address = (number) => `https://i.ytimg.com/vi/${videoId(number)}/hq720.jpg`;

function tile(unbait, title, number, name) {
  unbait.web.serve(address(number), {
    body: readFileSync(`tests/fixtures/${name}`),
    headers: { "content-type": "image/jpeg" },
  });
  return cell(title, number).replace(picture, address(number));
}
const rereads = (unbait) =>
  unbait.web.requests.filter(({ url, headers }) => url.includes("ytimg") && headers["sec-fetch-dest"] !== "image");
const known = (unbait) =>
  unbait.inWorker(async () => Object.fromEntries((await chrome.storage.session.get("thumbnails")).thumbnails ?? []));

test("a thumbnail tips a borderline title only, never hides, and shows in the card", async ({ unbait }, info) => {
  await unbait.context.addCookies([
    { name: "SID", value: "secret", domain: ".ytimg.com", path: "/", secure: true, sameSite: "None" },
  ]);
  await unbait.ask("changeSettings", { settings: { mode: "hideAll" } });
  const tiles = [
    tile(unbait, borderline, 1, "loud.jpg"),
    tile(unbait, borderline, 2, "calm.png"),
    tile(unbait, plain, 3, "loud.webp"),
    `<div style="height: 3000px; width: 100%"></div>`,
    tile(unbait, borderline, 4, "loud.jpg"),
  ];
  const page = await unbait.open(youtubePage(tiles.join("")), home);
  await expect.poll(async () => Object.keys(await known(unbait)).sort()).toEqual([1, 2, 3].map(videoId));
  await expect(marked(page)).toHaveAttribute("href", `/watch?v=${videoId(1)}`);
  expect(rereads(unbait).map(({ headers }) => headers.cookie)).toEqual([undefined, undefined, undefined]);

  const record = JSON.stringify({ id: "a", thumbnail: "tests/fixtures/loud.jpg" });
  const inBrowser = 1 / (1 + Math.exp(-(await known(unbait))[videoId(1)]));
  expect(inBrowser).toBeCloseTo(commandLine(["videos"], record).json()[0].cues.thumbnail, 2);

  await unbait.stopWorker();
  await press(page, badgeName(borderline));
  await find(page, "meter", "Title");
  await find(page, "meter", "Thumbnail");
  await page.screenshot({ path: info.outputPath("cues.png") });
  await expect(hidden(page)).toHaveCount(0);
  await press(page, "Not clickbait");
  await expect(marked(page)).toHaveCount(0);

  await unbait.ask("erase", {});
  expect(await known(unbait)).toEqual({});
});

test("a picture that comes late is read; a broken one, or another video's, is not", async ({ unbait }) => {
  tile(unbait, borderline, 1, "loud.jpg");
  const tiles =
    cell(borderline, 1) + cell(borderline, 2).replace(picture, address(1)) + tile(unbait, bait[0], 3, "clickbait.txt");
  const page = await unbait.open(youtubePage(tiles), home);
  await unbait.expectRead(page, 3);
  await page
    .locator("img")
    .first()
    .evaluate((image, source) => (image.src = source), address(1));
  await expect(marked(page)).toHaveText([borderline, bait[0]]);
  expect(rereads(unbait).map(({ url }) => url)).toEqual([address(1)]);
});

test("the card says that a thumbnail was broken or too large", async ({ unbait }) => {
  const sized = (width) => ({
    body: `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="4000"/>`,
    headers: { "content-type": "image/svg+xml" },
  });
  const tiles = [1, 2, 3].map((number) => tile(unbait, bait[number], number, "clickbait.txt"));
  unbait.web.serve(address(2), sized(4001));
  unbait.web.serve(address(3), {
    body: Buffer.concat([readFileSync("tests/fixtures/loud.jpg"), Buffer.alloc(11 << 20)]),
  });
  const page = await unbait.open(youtubePage(tiles.join("")), home);
  await expect
    .poll(() => known(unbait))
    .toEqual({ [videoId(1)]: "broken", [videoId(2)]: "tooLarge", [videoId(3)]: "tooLarge" });
  expect(rereads(unbait).map(({ url }) => url)).toEqual([address(3)]);
  await press(page, badgeName(bait[1]));
  await find(page, "StaticText", "The thumbnail was not judged: it could not be read.");
  await press(page, badgeName(bait[3]));
  await find(page, "StaticText", /^The thumbnail was not judged: it is over the limit/);
});

test("a rate limit on a thumbnail stops all fetching", async ({ unbait }) => {
  const body = readFileSync("tests/fixtures/loud.jpg");
  unbait.web.otherwise = ({ headers }) =>
    headers["sec-fetch-dest"] === "image" ? { body } : { status: 429, body: "" };
  await unbait.open(youtubePage(cell(plain, 1).replace(picture, address(1))), home);
  await expect.poll(async () => JSON.parse(await unbait.everythingStored())[1].budget?.restedAt).toBeGreaterThan(0);
  expect(await unbait.ask("checkVideo", { video: videoId(2), unasked: false })).toEqual({ failure: "resting" });
});

test("no thumbnail is read off YouTube, or with the switch off", async ({ unbait }) => {
  const tiles = tile(unbait, bait[0], 1, "loud.jpg");
  const elsewhere = await unbait.open(html(tiles));
  await expect(marked(elsewhere)).toHaveCount(1);
  await unbait.ask("changeSettings", { settings: { checkVideos: false } });
  const page = await unbait.open(youtubePage(tiles), home);
  await expect(marked(page)).toHaveCount(1);
  await page.waitForTimeout(1000);
  expect(rereads(unbait)).toEqual([]);
});

test("no thumbnail is read once Unbait is paused", async ({ unbait }) => {
  const below = `<div style="height: 1000px; width: 100%"></div>${tile(unbait, plain, 1, "loud.jpg")}`;
  const page = await unbait.open(youtubePage(below), home);
  await unbait.expectRead(page, 1);
  await unbait.ask("changeSettings", { settings: { paused: true } });
  await unbait.expectState(page, "paused");
  await page.locator("img").scrollIntoViewIfNeeded();
  await page.waitForTimeout(1000);
  expect(rereads(unbait)).toEqual([]);
});
