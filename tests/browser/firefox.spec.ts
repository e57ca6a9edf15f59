// The Firefox build, in real Firefox. Our widgets are closed to the driver, so it uses the keyboard.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { program } from "../cli/support.ts";
import { test, textsOf } from "./support/firefox.ts";
import {
  bait,
  cell,
  html,
  link,
  list,
  picture,
  quiz,
  similarQuiz,
  sober,
  videoId,
  youtubePage,
} from "./support/pages.ts";
import { misleading, standInForYouTube } from "./support/youtube.ts";

const marked = (page) => textsOf(page, "[data-unbait=clickbait]");
const heights = (page) => page.$$eval("li", (rows) => rows.map(({ offsetHeight }) => Math.sign(offsetHeight)));
const expectFocusOn = (page, name) =>
  expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe(name);
const ask = async (screen, type, input = {}) =>
  (await screen.evaluate((message) => chrome.runtime.sendMessage(message), { type, input })).value;

test("Firefox marks clickbait, hides what is blocked, and shows it again once Unbait is gone", async ({
  firefox,
}, info) => {
  const wrapped = link(bait[0], "https://out.example/url?q=https://tabloid.example/dog");
  const page = await firefox.open(html(`${list([quiz, similarQuiz, sober[0]])}<p>${wrapped}</p>`));
  await expect.poll(() => marked(page)).toEqual([quiz, similarQuiz, bait[0]]);
  await expect
    .poll(() => page.$$eval("unbait-badge", (all) => all.filter((badge) => badge.checkVisibility()).length))
    .toBe(3);

  await page.focus("a");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expectFocusOn(page, "unbait-card");
  await page.screenshot({ path: info.outputPath("card.png") });
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => heights(page)).toEqual([0, 0, 1]);
  await page.reload();
  await expect.poll(() => heights(page)).toEqual([0, 0, 1]);

  const options = await firefox.screen("options");
  expect(await options.$eval("main", ({ innerText }) => innerText)).toMatch(/Disney Princess.*Not installed\./s);
  await page.bringToFront();
  await firefox.uninstall();
  await expect.poll(() => heights(page)).toEqual([1, 1, 1]);
  await page.screenshot({ path: info.outputPath("gone.png") });
});

test("Firefox reads thumbnails, and has the host judge comments", async ({ firefox }) => {
  execFileSync(program, ["install"], { env: { HOME: firefox.home } });
  const [borderline, plain] = ["Why nobody builds sheds like this", "Assembling the new garden shed, part 2"];
  const address = `https://i.ytimg.com/vi/${videoId(1)}/hq720.jpg`;
  firefox.web.serve(address, {
    body: readFileSync("tests/fixtures/loud.jpg"),
    headers: { "content-type": "image/jpeg" },
  });
  standInForYouTube(firefox.web, { [videoId(2)]: misleading });
  const tiles = cell(borderline, 1).replace(picture, address) + cell(plain, 2);
  const page = await firefox.open(youtubePage(tiles), "https://www.youtube.com/");
  await expect.poll(() => marked(page), { timeout: 20_000 }).toEqual([borderline]);
  await page.hover("ytd-rich-item-renderer:last-child h3");
  await expect.poll(() => marked(page)).toEqual([borderline, plain]);

  const evidence = await ask(await firefox.screen("options"), "checkVideo", { video: videoId(2), unasked: false });
  expect(evidence).toMatchObject({ byHost: true, viewers: { finding: "misleading", misled: 4 } });
});
