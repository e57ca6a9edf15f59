import { bait, html, link, list, quiz, similarQuiz, slug, sober } from "./support/pages.ts";
import { accessible, badgeName, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

test("stays off mail, chat, documents, banks and private hosts until turned on", async ({ unbait }) => {
  const body = html(`${list([bait[0]])}<iframe src="https://widgets.example/"></iframe>`);
  unbait.web.serve("https://widgets.example/", html(list([bait[1]])));
  const places = {
    sensitive: [
      "https://mail.example.com/",
      "https://app.slack.com/",
      "https://docs.google.com/d",
      "https://secure.chase.com/",
      "https://x.com/messages/1",
    ],
    privateHost: ["https://wiki.internal/", "https://intranet/"],
  };
  let page;
  for (const [state, urls] of Object.entries(places)) {
    for (const url of urls) await unbait.expectState((page = await unbait.open(body, url)), state);
  }
  await page.waitForTimeout(500);
  for (const frame of unbait.context.pages().flatMap((each) => each.frames()))
    await expect(marked(frame)).toHaveCount(0);

  await (await unbait.popup(page)).getByLabel("On for intranet").check();
  for (const frame of page.frames()) await expect(marked(frame)).toHaveCount(1);
});

test("stays off while a password field shows", async ({ unbait }) => {
  const page = await unbait.open(html(`${list([bait[0]])}<form hidden><input type="password"></form>`));
  await expect(marked(page)).toHaveCount(1);
  await page.$eval("form", (form) => (form.hidden = false));
  await expect(marked(page)).toHaveCount(0);
  await page.$eval("form", (form) => form.remove());
  await expect(marked(page)).toHaveCount(1);
});

test("follows in-page navigation into an inbox and out", async ({ unbait }) => {
  const page = await unbait.open(html(link(bait[0], "https://tabloid.example/a")), "https://x.com/home");
  await expect(marked(page)).toHaveCount(1);
  await page.evaluate(() => history.pushState({}, "", "/messages"));
  await expect(marked(page)).toHaveCount(0);
  await page.goBack();
  await expect(marked(page)).toHaveCount(1);
});

test("'only on sites I choose' needs a choice", async ({ unbait }) => {
  await unbait.ask("changeSettings", { settings: { onlyChosenSites: true } });
  const page = await unbait.open(html(list([bait[0]])));
  await unbait.expectState(page, "notChosen");
  await (await unbait.popup(page)).getByLabel("On for news.example").check();
  await expect(marked(page)).toHaveCount(1);
});

test("a page's script can neither forge an action nor read the history", async ({ unbait }) => {
  await unbait.block(quiz);
  const before = (await unbait.storage()).profile;
  const page = await unbait.open(html(list([similarQuiz, bait[0]])));
  await press(page, "Show");
  await press(page, badgeName(similarQuiz));
  await find(page, "button", "Hide ones like this");

  const seen = await page.evaluate(async (id) => {
    addEventListener("click", (event) => event.preventDefault());
    const ours = [...document.querySelectorAll("unbait-badge, unbait-card, unbait-notice")];
    for (const element of [...ours, ...document.querySelectorAll("a")]) {
      element.click();
      for (const type of ["auxclick", "contextmenu"])
        element.dispatchEvent(new MouseEvent(type, { bubbles: true, composed: true, button: 1 }));
      element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, composed: true }));
    }
    postMessage({ type: "record", input: { entry: { action: "block", text: "forged" } } }, "*");
    return {
      widgets: ours.length,
      open: ours.filter((element) => element.shadowRoot).length,
      found: window.find("Princess") || document.documentElement.outerHTML.includes("Princess"),
      channel: typeof window.chrome?.runtime?.sendMessage,
      readable: await fetch(`${id}/options.html`).then(
        () => true,
        () => false,
      ),
    };
  }, unbait.origin);
  expect(seen).toEqual({ widgets: 4, open: 0, found: false, channel: "undefined", readable: false });
  expect(await accessible(page, "StaticText", /Princess/)).toEqual([]);
  await page.waitForTimeout(500);
  expect((await unbait.storage()).profile).toBe(before);
});

test("personal decisions reach only what is rendered near the viewport", async ({ unbait }) => {
  await unbait.block(quiz);
  await unbait.ask("record", { entry: { action: "report", text: sober[0] } });
  const page = await unbait.open(
    html(
      `<div hidden>${list([quiz])}</div><div id="far" style="margin:9000px 0">${list([quiz, ...sober.slice(0, 2)])}</div>`,
    ),
  );
  await unbait.expectRead(page, 3);
  await expect(marked(page)).toHaveText([quiz]);
  await expect(hidden(page)).toHaveCount(0);
  await page.locator("#far").scrollIntoViewIfNeeded();
  await expect(hidden(page)).toHaveCount(1);
  await expect(marked(page)).toHaveText([sober[0]]);
});

test("a private window is marked from its first page, and leaves storage byte for byte the same", async ({
  unbait,
}) => {
  await unbait.block(quiz);
  await unbait.allowInPrivateWindows();
  const before = await unbait.everythingStored();
  unbait.web.serve(`https://news.example/${slug(bait[0])}`, '<meta name="keywords" content="dogs"><p>Story');
  await unbait.stopWorker();
  const page = await unbait.openPrivately(html(list([bait[0], similarQuiz])), "https://news.example/");
  await expect(hidden(page)).toHaveText([similarQuiz]);
  await press(page, badgeName(bait[0]));
  await find(page, "StaticText", "Nothing is saved in a private window.");
  expect(await accessible(page, "button", "Hide ones like this")).toEqual([]);
  await page.keyboard.press("Escape");
  await marked(page).click();
  await page.waitForTimeout(3000); // Longer than the daily counts wait to be saved.
  expect(await unbait.everythingStored()).toBe(before);
});
