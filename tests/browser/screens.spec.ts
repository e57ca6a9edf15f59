import { readFileSync } from "node:fs";
import axe from "axe-core";
import { bait, cell, escape, html, list, quiz, similarQuiz, sober, youtubePage } from "./support/pages.ts";
import { chooseOnCard, expect, hidden, test } from "./support/unbait.ts";

const profile = readFileSync(new URL("../fixtures/profile-v1.json", import.meta.url), "utf8");

for (const colorScheme of ["light", "dark"]) {
  test(`every screen passes axe-core in ${colorScheme}`, async ({ unbait }, info) => {
    await unbait.ask("importProfile", { text: profile });
    const page = await unbait.open(html(list([similarQuiz, bait[1], bait[3], ...sober])));
    await expect(hidden(page).first()).toBeAttached();
    const popup = await unbait.popup(page);
    await expect(popup.getByRole("heading", { name: /^Marked/ })).toBeVisible();
    const options = await unbait.screen("options");
    await expect(options.getByRole("img", { name: /marked and \d hidden in the last 30 days/ })).toBeVisible();

    for (const [name, screen] of Object.entries({ popup, options, welcome: await unbait.screen("welcome") })) {
      await screen.emulateMedia({ colorScheme });
      await screen.evaluate(axe.source);
      const { violations } = await screen.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`)).toEqual([]);
      await screen.locator("main").screenshot({ path: info.outputPath(`${name}.png`) });
    }
  });
}

test("the history is searched, shown as text, and deleted with an undo", async ({ unbait }) => {
  const markup = '<img src="x"> <b>Bold claims</b>';
  for (const text of [quiz, markup]) await unbait.block(text);
  const options = await unbait.screen("options");
  const rows = options.locator("section", { hasText: "History" }).getByRole("listitem");
  await options.getByRole("searchbox").fill("BOLD");
  await expect(rows).toHaveCount(1);
  await expect(rows).toContainText(markup);
  await rows.getByRole("button").click();
  await expect(options.getByText("Nothing matches.")).toBeVisible();
  expect(JSON.stringify(await unbait.storage())).not.toContain("Bold claims");
  await options.getByRole("button", { name: "Undo" }).click();
  await expect(rows).toContainText(markup);
});

test("the popup says when it cannot read a page", async ({ unbait }) => {
  const page = await unbait.context.newPage();
  await page.goto("chrome://version");
  await expect((await unbait.popup(page)).getByText("Unbait cannot read this page")).toBeVisible();
});

test("markup in a title or a channel's name stays text in the card, the popup and the options", async ({ unbait }) => {
  const [title, channel] = [`${bait[0]} <u>now</u>`, "<u>Maker</u> $1 &amp;"];
  const tile = cell(title, 1, `<a href="/@maker">${escape(channel)}</a>`);
  const page = await unbait.open(youtubePage(tile), "https://www.youtube.com/");
  await chooseOnCard(page, title, `Hide everything from ${channel}`);
  const popup = await unbait.popup(page);
  await expect(popup.getByText(title)).toBeVisible();
  for (const screen of [popup, await unbait.screen("options")]) {
    await expect(screen.getByText(channel)).toBeVisible();
    await expect(screen.locator("u")).toHaveCount(0);
  }
});
