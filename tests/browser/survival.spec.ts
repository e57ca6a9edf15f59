// Unbait's own parts being killed, updated or disabled.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "../cli/support.ts";
import { bait, html, list, quiz, sober, videoId } from "./support/pages.ts";
import { badgeName, expect, find, hidden, press, test } from "./support/unbait.ts";
import { installHost, misleading, standInForYouTube } from "./support/youtube.ts";

test("1,000 acknowledged actions survive the worker and the host being killed at random", async ({
  unbait,
  profile,
}) => {
  test.slow();
  // Each host is killed by its own launcher, within a third of a second.
  const log = join(profile, "hosts.log");
  installHost(profile, `echo >>"${log}"; exec timeout --signal=KILL "0.$((10 + RANDOM % 23))" "${program}" "$1"`);
  standInForYouTube(unbait.web, Object.fromEntries(Array.from({ length: 50 }, (_, id) => [videoId(id), misleading])));

  let finished = false;
  let kills = 0;
  const killing = (async () => {
    for (; !finished; kills++) await sleep(300 + Math.random() * 700).then(() => unbait.stopWorker());
  })();
  const actions = ["block", "click", "report", "dismiss", "show"];
  const acknowledged = [];
  const findings = new Set();
  for (let round = 0; acknowledged.length < 1000; round++) {
    const entries = actions.map((action) => ({ action, text: `${action} number ${round}` }));
    const recording = entries.map((entry) => unbait.ask("record", { entry }).then(() => acknowledged.push(entry)));
    const checking = round % 5 === 0 && unbait.ask("checkVideo", { video: videoId((round / 5) % 50), unasked: false });
    const [{ value }] = await Promise.allSettled([checking, ...recording]);
    if (value?.viewers) findings.add(value.viewers.finding);
  }
  finished = true;
  await killing;

  const stored = new Set((await unbait.ask("entries")).map(({ action, text }) => `${action}: ${text}`));
  expect(acknowledged.filter(({ action, text }) => !stored.has(`${action}: ${text}`))).toEqual([]);
  expect((await unbait.ask("status")).problem).toBeUndefined();
  expect([...findings]).toEqual(["misleading"]);
  expect(Math.min(kills, readFileSync(log).length)).toBeGreaterThan(2);
});

const endings = {
  updating: (id) => chrome.developerPrivate.reload(id, { failQuietly: true }),
  disabling: (id) => chrome.management.setEnabled(id, false),
};

for (const [ending, end] of Object.entries(endings)) {
  test(`${ending} the extension under an open tab leaves the page whole and its console clean`, async ({ unbait }) => {
    await unbait.block(quiz);
    const body = list([quiz, bait[0], sober[0]]);
    const page = await unbait.open(html(body));
    const noise = [];
    for (const event of ["console", "pageerror"]) page.on(event, (message) => noise.push(String(message)));
    await expect(hidden(page)).toHaveCount(1);
    await press(page, badgeName(bait[0]));
    await find(page, "button", "Not clickbait");

    const extensions = await unbait.context.newPage();
    await extensions.goto("chrome://extensions");
    await extensions.evaluate(end, new URL(unbait.origin).host);
    await page.bringToFront();
    await expect(async () => {
      await page.keyboard.press("Shift");
      expect(await page.locator("body").innerHTML()).toBe(body);
    }).toPass();
    await expect(page.locator("unbait-card, unbait-notice")).toHaveCount(0);

    await page.evaluate(
      (more) => {
        document.body.insertAdjacentHTML("beforeend", more);
        history.pushState({}, "", "/next");
      },
      list([bait[1]]),
    );
    await page.getByText(bait[1]).click({ button: "right" });
    await page.waitForTimeout(500);
    expect(await page.locator("body").innerHTML()).toBe(body + list([bait[1]]));
    expect(noise).toEqual([]);
  });
}
