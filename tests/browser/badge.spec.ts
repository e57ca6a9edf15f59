// How the badge looks and behaves on pages that make it hard.

import { bait, cell, html, link, list, picture, sober, youtubePage } from "./support/pages.ts";
import { accessible, badgeName, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

const long = `${bait[0]} And You Will Never Guess What His Owner Said When She Saw It`;
const layouts = {
  "a line clamp": [
    `<h3>${link(long)}</h3><p>Below</p>`,
    "h3{position:relative;width:220px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}",
  ],
  "one cut line": [
    `<ul><li>${link(long)}</li></ul>`,
    "li{position:relative;width:240px;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}",
  ],
  "a flex row": [`<div>${link(bait[0])}<span>(tabloid.example)</span></div>`, "div{display:flex;gap:6px}"],
  "cards styled by position": [
    `<div>${[long, ...sober].map((text) => `<a href="/${text.length}"><img src="${picture}" width="200" height="100"><h3>${text}</h3></a>`).join("")}</div>`,
    "a{float:left;width:200px;overflow:hidden} a:nth-child(2n){margin-top:30px} a:last-child{margin-top:70px}",
  ],
  "right-to-left text": [
    `<div dir="rtl">${list([bait[0]])}</div>`,
    "body{background:#111;color:#eee} a{color:inherit}",
  ],
  "a page that restyles everything": [
    list([bait[0]]),
    "li > *{display:block!important;margin:9px!important;position:static!important} button{display:none}",
  ],
};

const boxes = (page) =>
  page.$$eval("body *:not(unbait-badge)", (elements) =>
    elements.map((element) => JSON.stringify(element.getBoundingClientRect())),
  );

for (const [name, [body, css]] of Object.entries(layouts)) {
  test(`in ${name} the badge is whole, moves nothing and opens its card in view`, async ({ unbait }, info) => {
    await unbait.ask("changeSettings", { settings: { paused: true } });
    const page = await unbait.open(html(body, css));
    const before = await boxes(page);
    await unbait.ask("changeSettings", { settings: { paused: false } });
    const badge = await find(page, "button", /^Unbait: why/);
    expect(await boxes(page)).toEqual(before);
    const onTop = await page.evaluate(
      ({ x, y }) =>
        [
          [-7, 0],
          [7, 0],
          [0, -7],
          [0, 7],
        ].map(([dx, dy]) => document.elementFromPoint(x + dx, y + dy)?.localName),
      badge,
    );
    expect(onTop).toEqual(Array(4).fill("unbait-badge"));

    await page.mouse.click(badge.x, badge.y);
    const card = await find(page, "dialog", "Unbait");
    expect(Math.min(card.left, card.top, 1200 - card.right, 760 - card.bottom)).toBeGreaterThanOrEqual(0);
    expect(page.url()).toBe("https://news.example/");
    await page.screenshot({ path: info.outputPath("card.png") });
  });
}

test("the badge follows its headline through scrolling and resizing", async ({ unbait }) => {
  const page = await unbait.open(
    html(`<div style="height:200px;overflow:auto"><p style="margin:100px 0 900px">${link(bait[0])}</p></div>`),
  );
  const gap = async () => {
    const [badge] = await accessible(page, "button", badgeName(bait[0]));
    const line = await page.$eval("a", (element) => [...element.getClientRects()].at(-1).toJSON());
    return Math.hypot(badge?.left - line.right, badge?.y - (line.top + line.bottom) / 2);
  };
  await expect.poll(gap).toBeLessThan(4);
  await page.$eval("div", (element) => element.scrollBy(0, 60));
  await expect.poll(gap).toBeLessThan(4);
  await page.setViewportSize({ width: 260, height: 600 });
  await expect.poll(gap).toBeLessThan(4);
});

test("the card gives reasons, keeps markup as text, and triggers none of the page's handlers", async ({ unbait }) => {
  const text = "You Won't Believe This <img src=x onerror=alert(1)> Trick That Will Shock You";
  const page = await unbait.open(html(`<div onclick="document.title='clicked'">${link(text, "/a")}</div>`));
  await press(page, badgeName(text));
  await find(page, "heading", /clickbait/i);
  const reason = await find(page, "StaticText", /^“.+”$/);
  expect(text).toContain(reason.label.slice(1, -1));
  expect(await accessible(page, "image", /.*/)).toEqual([]);
  expect(await page.title()).toBe("Test");
});

test("works under a strict content security policy, and makes no request", async ({ unbait }) => {
  const policy = "default-src 'none'; require-trusted-types-for 'script'";
  const body = `<!doctype html><body>${list([...bait, ...sober, "Here's why your houseplants keep dying"])}`;
  const page = await unbait.open({ body, headers: { "content-security-policy": policy } });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await unbait.expectRead(page, 11);
  const badge = await find(page, "button", badgeName(bait[0]));
  expect(badge.right - badge.left).toBe(24);
  await press(page, badgeName(bait[0]));
  await press(page, "Hide ones like this");
  await expect(hidden(page).first()).toBeHidden();

  // The browser has errands of its own.
  const requests = unbait.web.requests.map(({ url }) => url).filter((url) => !/google|gstatic|gvt1|favicon/.test(url));
  expect(requests).toEqual(["https://news.example/"]);
  expect(complaints).toEqual([]);
});

test("blocking and undoing work by keyboard, though the title link has a label of its own", async ({ unbait }) => {
  const page = await unbait.open(youtubePage(cell(bait[0], 1) + cell(sober[0], 2)), "https://www.youtube.com/");
  const expectFocus = (role, name) => expect.poll(async () => (await find(page, role, name)).focused).toBe(true);
  await find(page, "button", badgeName(bait[0]));
  await marked(page).focus();
  await page.keyboard.press("Tab");
  await expectFocus("button", badgeName(bait[0]));
  await page.keyboard.press("Enter");
  await expectFocus("dialog", "Unbait");
  await page.keyboard.press("Escape");
  await expectFocus("button", badgeName(bait[0]));

  await page.keyboard.press("Space");
  await expectFocus("dialog", "Unbait");
  await page.keyboard.press("Tab");
  await expectFocus("button", "Check what viewers say");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(hidden(page)).toHaveCount(1);
  await expectFocus("button", "Undo");
  await page.keyboard.press("Enter");
  await expect(marked(page)).toBeFocused();
});

test("another extension that rewrites titles leaves one badge a tile and no loop", async ({ unbait }) => {
  const titles = [bait[0], bait[3], bait[5]];
  const page = await unbait.open(
    youtubePage(titles.map((text, index) => cell(text, index)).join("")),
    "https://www.youtube.com/",
  );
  await expect(marked(page)).toHaveCount(titles.length);
  await page.evaluate(() => {
    window.mutations = 0;
    const recase = () => {
      for (const span of document.querySelectorAll("h3 span")) {
        if (span.textContent !== span.textContent.toLowerCase()) span.textContent = span.textContent.toLowerCase();
      }
    };
    new MutationObserver((records) => {
      window.mutations += records.length;
      recase();
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    recase();
  });
  for (const text of titles) await find(page, "button", badgeName(text.toLowerCase()));
  await expect(page.locator("unbait-badge")).toHaveCount(titles.length);
  await page.waitForTimeout(500);
  const settled = await page.evaluate(() => window.mutations);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => window.mutations)).toBe(settled);
});

test("the first page after the worker has stopped is marked", async ({ unbait }) => {
  await unbait.stopWorker();
  await expect(marked(await unbait.open(html(list([bait[0]]))))).toHaveCount(1);
});

test("turned off, it leaves the page exactly as it was", async ({ unbait }) => {
  await unbait.ask("changeSettings", { settings: { paused: true } });
  await unbait.block(bait[0]);
  const page = await unbait.open(html(list(bait)));
  const original = await page.content();
  const globals = await page.evaluate(() => Object.keys(window));
  await unbait.shortcut(page, "togglePause");
  await expect(hidden(page).first()).toBeAttached();
  expect(await page.evaluate(() => Object.keys(window))).toEqual(globals);
  await unbait.shortcut(page, "togglePause");
  await expect.poll(() => page.content()).toBe(original);
});

test("when scoring fails, the page is as it would be without us", async ({ unbait }) => {
  const page = await unbait.open(html(list([bait[0]])));
  await expect(marked(page)).toHaveCount(1);
  await unbait.inWorker(() => {
    TextEncoder.prototype.encode = () => {
      throw new Error("The scorer is broken");
    };
  });
  await page.evaluate((more) => document.body.insertAdjacentHTML("beforeend", more), list([bait[1]]));
  await expect.poll(() => page.locator("body").innerHTML()).toBe(list([bait[0]]) + list([bait[1]]));
});
