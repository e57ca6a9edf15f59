import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../tools/browser.ts";
import { bait, cell, html, list, picture, videoId } from "../browser/support/pages.ts";

export const news = readFileSync(resolve(root, "build/bench/news.txt"), "utf8").split("\n");

export const append = (page, markup) =>
  page.evaluate(
    (more) => (document.querySelector("main") ?? document.body).insertAdjacentHTML("beforeend", more),
    markup,
  );

export async function settle(unbait, page) {
  for (let last = -1, read = 0; read !== last; read = (await unbait.report(page)).read) {
    last = read;
    await page.waitForTimeout(700);
  }
}

export async function firstBadge(unbait, stopWorker) {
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

export const thumbnailOf = (number) => `https://i.ytimg.com/vi/${videoId(number)}/hq720.jpg`;

export function tileWithPicture(web, text, number) {
  const body = readFileSync(resolve(root, "tests/fixtures/loud.jpg"));
  web.serve(thumbnailOf(number), { body, headers: { "content-type": "image/jpeg" } });
  return cell(text, number).replace(picture, thumbnailOf(number));
}
