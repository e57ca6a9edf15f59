// Hiding, feedback and their controls.

import { bait, html, link, list, quiz, similarQuiz, slug, sober } from "./support/pages.ts";
import { accessible, chooseOnCard, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

const mixed = html(list([quiz, similarQuiz, bait[0], bait[4], ...sober]));

test("one block hides close matches at once, in other tabs too, and undo restores everything", async ({ unbait }) => {
  await unbait.ask("record", { entry: { action: "click", text: quiz } });
  const headlines = [quiz, similarQuiz, ...bait].map((text) => ({ text, kind: "headline" }));
  const snapshot = async () => [(await unbait.storage()).profile, await unbait.ask("explain", { headlines })];
  const before = await snapshot();
  const other = await unbait.open(html(list([similarQuiz, bait[0]])), "https://other.example/");
  const page = await unbait.open(mixed);

  await chooseOnCard(page, quiz, "Hide ones like this");
  await expect(hidden(page)).toHaveText([quiz, similarQuiz]);
  await expect(page.locator("li:visible")).toHaveCount(6);
  await expect(hidden(other)).toHaveText([similarQuiz]);

  await find(page, "StaticText", "2 hidden");
  await press(page, "Show");
  await expect(page.locator("li:visible")).toHaveCount(8);
  await press(page, "Hide again");
  await expect(hidden(page)).toHaveCount(2);

  await press(page, "Undo");
  await expect(marked(page)).toHaveCount(4);
  await expect(page.locator("unbait-badge")).toHaveCount(4);
  await expect(hidden(other)).toHaveCount(0);
  expect(await snapshot()).toEqual(before);
});

test("a wording, a topic and a site each hide what they name", async ({ unbait }) => {
  const food = ["17 Cheesy Dinners That Will Make You Drool", "You Won't Believe This Insane Pizza Recipe"];
  const sameWording = "23 Tiny Kittens That Will Make You Squeal";
  const elsewhere = `<li>${link(bait[3], "https://www.tabloid.example/a")}</li><li>${link(sober[0], "https://tabloid.example/b")}</li>`;
  const page = await unbait.open(html(list([...food, sameWording, quiz]) + elsewhere));
  const cases = [
    [food[0], "Hide clickbait with this wording", [food[0], sameWording]],
    [food[0], "Hide clickbait on this topic (food and drink)", food],
    [bait[3], "Hide clickbait from tabloid.example", [bait[3]]],
  ];
  for (const [text, choice, expected] of cases) {
    await chooseOnCard(page, text, choice);
    await expect(hidden(page)).toHaveText(expected);
    await press(page, "Undo");
    await expect.poll(() => accessible(page, "button", /^Unbait: why/)).toHaveLength(5);
  }
});

test("an emptied section loses its heading, and gets it back with new items", async ({ unbait }) => {
  const page = await unbait.open(html(`<section><h2>Around the web</h2>${list([quiz])}</section>${list(sober)}`));
  await unbait.block(quiz);
  await expect(page.getByText("Around the web")).toBeHidden();
  await page.$eval(
    "section ul",
    (element, row) => element.insertAdjacentHTML("beforeend", row),
    `<li>${link("Library extends its opening hours")}</li>`,
  );
  await expect(page.getByText("Library extends")).toBeVisible();
});

test("the popup says why, shows again, and takes 'wrongly hidden'", async ({ unbait }) => {
  await unbait.block(quiz);
  const page = await unbait.open(mixed);
  const popup = await unbait.popup(page);
  const row = (text) => popup.getByRole("listitem").filter({ has: popup.getByText(text, { exact: true }) });
  await expect(row(similarQuiz)).toContainText(`Like the one you blocked: “${quiz}”`);
  await row(quiz).getByRole("button", { name: "Show again" }).click();
  await expect(hidden(page)).toHaveText([similarQuiz]);
  await row(similarQuiz).getByRole("button", { name: "Wrongly hidden" }).click();
  await expect(hidden(page)).toHaveCount(0);
  await page.reload();
  await expect(hidden(page)).toHaveText([quiz]);

  const again = await unbait.popup(page);
  await again.getByLabel("On for news.example").uncheck();
  await expect(page.locator("[data-unbait]")).toHaveCount(0);
  await expect(again.getByText("You turned Unbait off for this site.")).toBeVisible();
});

test("'Not clickbait' and 'Report as clickbait' hold for that headline everywhere", async ({ unbait }) => {
  const other = await unbait.open(html(list([bait[0].toUpperCase(), sober[0]])), "https://other.example/");
  const page = await unbait.open(html(list([bait[0], sober[0]])));
  await chooseOnCard(page, bait[0], "Not clickbait");
  await expect(marked(page)).toHaveCount(0);
  await unbait.chooseFromMenu(page, "li:last-child a", "reportLink");
  await expect(marked(page)).toHaveText([sober[0]]);
  await expect(marked(other)).toHaveText([sober[0]]);
});

test("each mode does what it says", async ({ unbait }) => {
  await unbait.block(bait[0]);
  const page = await unbait.open(html(list([bait[0], bait[4], sober[0]])));
  const options = await unbait.screen("options");
  const looks = () =>
    page.$$eval("li", (rows) => rows.map((row) => (row.checkVisibility() ? getComputedStyle(row).opacity : "gone")));
  const modes = {
    "Badge only": ["1", "1", "1"],
    "Badge and dim": ["0.45", "0.45", "1"],
    "Hide all clickbait": ["gone", "gone", "1"],
    "Badge, and hide what I block": ["gone", "1", "1"],
  };
  for (const [label, expected] of Object.entries(modes)) {
    await options.getByLabel(label).check();
    await expect.poll(looks).toEqual(expected);
  }
});

test("opening a marked link by any button or key is a click, and the article's keywords are kept", async ({
  unbait,
}) => {
  const texts = bait.slice(0, 4);
  for (const text of texts)
    unbait.web.serve(`https://news.example/${slug(text)}`, '<meta name="keywords" content="dogs, tricks"><p>Story');
  const page = await unbait.open(html(list([...texts, sober[0]])));
  await expect(marked(page)).toHaveCount(4);
  const clicked = async () =>
    (await unbait.ask("entries")).map(({ action, text, tags }) => `${action} ${text} ${tags}`);
  const ways = [
    (target) => target.click({ button: "middle" }),
    (target) => target.press("Control+Enter"),
    async (target) => {
      await target.click({ button: "right" });
      await (await unbait.context.newPage()).goto(await target.evaluate((element) => element.href));
    },
    (target) => target.click(),
  ];
  await page.getByText(sober[0]).click({ button: "middle" });
  for (const [index, open] of ways.entries()) {
    await page.bringToFront();
    await open(page.getByRole("link", { name: texts[index] }));
    await expect.poll(clicked).toEqual(
      texts
        .slice(0, index + 1)
        .map((text) => `click ${text} dogs,tricks`)
        .reverse(),
    );
  }
  expect((await unbait.storage()).profile).not.toContain(slug(texts[0]));
});

test("clicks are not stored when the user says so", async ({ unbait }) => {
  await unbait.ask("changeSettings", { settings: { learnFromClicks: false } });
  await unbait.ask("opened", {
    entry: { action: "click", text: bait[0] },
    url: "https://news.example/a",
    certain: true,
  });
  expect(await unbait.ask("entries")).toEqual([]);
});

test("the shortcuts hide the focused link and show what is hidden", async ({ unbait }) => {
  const page = await unbait.open(mixed);
  await marked(page).filter({ hasText: quiz }).focus();
  await unbait.shortcut(page, "hideFocused");
  await expect(hidden(page)).toHaveCount(2);
  await unbait.shortcut(page, "toggleHidden");
  await expect(hidden(page)).toHaveCount(0);
});

test("'Check this link' judges text without a request, and reads a title only when asked and allowed", async ({
  unbait,
}) => {
  unbait.web.serve("https://story.example/a", {
    body: `<title>${bait[0]}</title>`,
    headers: { "set-cookie": "seen=1; SameSite=None; Secure" },
  });
  unbait.web.serve("https://story.example/moved", {
    body: "",
    status: 302,
    headers: { location: "https://printer.local/" },
  });
  await (await unbait.context.newPage()).goto("https://story.example/a");
  const blank = (id, href) => `<p><a id="${id}" href="${href}" style="display:block;height:20px"></a></p>`;
  const page = await unbait.open(
    html(
      `<p>${link(sober[0], "https://story.example/text")}</p>${blank("public", "https://story.example/a")}${blank("private", "https://printer.local/")}${blank("moved", "https://story.example/moved")}`,
    ),
  );
  const start = unbait.web.requests.length;
  const fetched = () =>
    unbait.web.requests.slice(start).filter(({ url }) => /story\.example\/(a|text|moved)|printer/.test(url));
  const check = async (selector, heading) => {
    await page.keyboard.press("Escape");
    await unbait.chooseFromMenu(page, selector, "checkLink");
    await find(page, "heading", heading);
  };

  await check("a", "Does not look like clickbait");
  await check("#private", "This link has no text");
  expect(await accessible(page, "button", "Read the title")).toEqual([]);
  await check("#public", "This link has no text");
  await find(page, "StaticText", "https://story.example/a");
  expect(fetched()).toEqual([]);

  await press(page, "Read the title");
  await find(page, "button", "Hide ones like this");
  await check("#moved", "This link has no text");
  await press(page, "Read the title");
  await find(page, "heading", "Could not read the page");
  expect(fetched().map(({ url, headers }) => [url, headers.cookie])).toEqual([
    ["https://story.example/a", undefined],
    ["https://story.example/moved", undefined],
  ]);
});
