import { bait, cell, lockup, picture, short, sober, videoId, youtubePage } from "./support/pages.ts";
import { accessible, badgeName, chooseOnCard, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

const blocked = "They Opened The Door And What Happened Next Is Shocking";
const likeBlocked = "They Opened The Gate And What Happened Next Is Shocking";
const home = "https://www.youtube.com/";
const href = `/watch?v=${videoId(1)}`;
const classic = (tag, text) =>
  `<${tag}><a id="thumbnail" href="${href}"><img src="${picture}"></a><h3><a id="video-title" href="${href}">${text}</a></h3>
   <ytd-channel-name><span id="text"><a href="/@maker">Maker</a></span></ytd-channel-name></${tag}>`;
const wrapped = (tag, text) =>
  `<${tag}><a href="${href}&list=PL1"><h4><span id="video-title">${text}</span></h4><span id="byline">Maker</span></a></${tag}>`;
const mobile = (text, number = 1) =>
  `<ytm-video-with-context-renderer><a href="/watch?v=${videoId(number)}"><img src="${picture}"></a><a href="/watch?v=${videoId(number)}"><h3><span>${text}</span></h3></a>
   <span class="YtmBadgeAndBylineRendererItemByline">Maker</span></ytm-video-with-context-renderer>`;

test("reads every kind of tile, once, and no advert or playlist", async ({ unbait }) => {
  const tiles = [
    cell(bait[0], 1),
    lockup(bait[0], 1, "Maker"),
    short(bait[0], 1),
    mobile(bait[0]),
    `<ytd-rich-item-renderer>${classic("ytd-rich-grid-media", bait[0])}</ytd-rich-item-renderer>`,
    ...["ytd-video-renderer", "ytd-grid-video-renderer", "ytd-playlist-video-renderer"].map((tag) =>
      classic(tag, bait[0]),
    ),
    ...["ytd-compact-video-renderer", "ytd-playlist-panel-video-renderer"].map((tag) => wrapped(tag, bait[0])),
  ];
  const others = `<ytd-ad-slot-renderer>${lockup(bait[1], 2)}</ytd-ad-slot-renderer>${lockup(bait[2], 3).replace("<img", "<yt-collection-thumbnail-view-model></yt-collection-thumbnail-view-model><img")}`;
  const page = await unbait.open(youtubePage(tiles.join("") + others), home);
  await unbait.expectRead(page, tiles.length);
  await expect(page.locator("unbait-badge")).toHaveCount(tiles.length);
  const headlines = (await unbait.report(page)).marks.map(({ headline }) => headline);
  for (const headline of headlines) expect(headline).toMatchObject({ text: bait[0], kind: "video", video: videoId(1) });
  expect(headlines.filter(({ channels }) => channels[0]?.name === "Maker")).toHaveLength(tiles.length - 1);
});

for (const order of [
  ["href", "title"],
  ["title", "href"],
]) {
  test(`a recycled tile belongs to its new video, ${order[0]} first`, async ({ unbait }) => {
    await unbait.block(blocked, { kind: "video", video: videoId(1) });
    const page = await unbait.open(youtubePage(cell(blocked, 1)), home);
    const recycle = (text, number, pause) =>
      page.evaluate(
        async ([steps, title, address, ms]) => {
          for (const step of steps) {
            if (step === "href")
              for (const link of document.querySelectorAll("a[href^='/watch']")) link.setAttribute("href", address);
            else document.querySelector("h3 span").textContent = title;
            await new Promise((resolve) => setTimeout(resolve, ms));
          }
        },
        [order, text, `/watch?v=${videoId(number)}`, pause],
      );
    await expect(hidden(page)).toHaveCount(1);
    await recycle(sober[0], 2, 100);
    await expect(page.getByText(sober[0])).toBeVisible();
    await expect(page.locator("[data-unbait], unbait-badge")).toHaveCount(0);

    // With the worker asleep, the answer for the first of these comes after the second has replaced it.
    await unbait.stopWorker();
    await recycle(bait[1], 3, 20);
    await recycle(sober[1], 4, 0);
    await page.waitForTimeout(1500);
    await expect(page.locator("[data-unbait], unbait-badge")).toHaveCount(0);

    await recycle(bait[0], 5, 20);
    await chooseOnCard(page, bait[0], "Not clickbait");
    await expect
      .poll(async () => (await unbait.ask("entries"))[0])
      .toMatchObject({ action: "dismiss", text: bait[0], video: videoId(5) });
    await expect(page.locator("h3 a")).toHaveAttribute("href", `/watch?v=${videoId(5)}`);
  });
}

test("through in-page navigation, the page left behind does not count and search results are not learned away", async ({
  unbait,
}) => {
  await unbait.block(blocked);
  const page = await unbait.open(
    youtubePage(`<ytd-browse>${cell(likeBlocked, 1)}${cell(bait[0], 2)}</ytd-browse>`),
    home,
  );
  await expect(hidden(page)).toHaveCount(1);
  await page.evaluate(
    (results) => {
      history.pushState({}, "", "/results?search_query=dogs");
      document.querySelector("ytd-browse").hidden = true;
      document.querySelector("#contents").insertAdjacentHTML("beforeend", results);
    },
    `<ytd-search>${lockup(likeBlocked, 3)}</ytd-search>`,
  );
  await expect(page.locator("ytd-search [data-unbait]")).toHaveAttribute("data-unbait", "clickbait");
  expect((await unbait.report(page)).marks).toHaveLength(1);
});

test("renamed classes change nothing; with unknown tags the page is untouched and the popup says so", async ({
  unbait,
}) => {
  const renamed = await unbait.open(youtubePage(cell(bait[0], 1).replace("<h3>", '<h3 class="brandNewName">')), home);
  await expect(marked(renamed)).toHaveCount(1);
  const body = youtubePage(cell(bait[0], 1).replaceAll("yt-lockup-view-model", "yt-next-year-model"));
  const page = await unbait.open(body, `${home}feed/trending`);
  await expect((await unbait.popup(page)).getByText("No headlines were recognised")).toBeVisible();
  await expect(page.locator("[data-unbait], unbait-badge")).toHaveCount(0);
});

const titles = Array.from({ length: 8 }, (_, index) => `Lecture ${index} on the history of canals`);
const grids = {
  flat: (cells) => cells.join(""),
  "in rows": (cells) =>
    [0, 2, 4, 6]
      .map((at) => `<ytd-rich-grid-row><div id="contents">${cells[at]}${cells[at + 1]}</div></ytd-rich-grid-row>`)
      .join(""),
};

for (const [name, grid] of Object.entries(grids)) {
  test(`hiding leaves no hole in a grid, ${name}`, async ({ unbait }) => {
    const page = await unbait.open(youtubePage(grid(titles.map((text, index) => cell(text, index)))), home);
    const gone = new Set();
    for (const indexes of [[1], [2, 4, 7], [0, 3, 5, 6]]) {
      for (const index of indexes) await unbait.block(titles[index]).then(() => gone.add(index));
      await expect(hidden(page)).toHaveCount(gone.size);
      for (const width of [360, 700, 1200]) {
        await page.setViewportSize({ width, height: 760 });
        const places = await page
          .locator("ytd-rich-item-renderer:visible")
          .evaluateAll((cells) => cells.map((each) => (each.offsetLeft - 8) / 280));
        const columns = Math.floor((width - 16) / 280);
        expect(places).toEqual(Array.from({ length: 8 - gone.size }, (_, index) => index % columns));
      }
    }
  });
}

test("an emptied shelf goes with its heading, and a Short stores no channel", async ({ unbait }) => {
  const page = await unbait.open(
    youtubePage(
      `<ytd-rich-section-renderer><h2>Shorts</h2>${short(bait[0], 1)}</ytd-rich-section-renderer>${cell(sober[0], 2)}`,
    ),
    home,
  );
  await press(page, badgeName(bait[0]));
  await find(page, "button", "Hide ones like this");
  expect(await accessible(page, "button", /everything from|Always show/)).toEqual([]);
  await press(page, "Hide ones like this");
  await expect(page.getByText("Shorts")).toBeHidden();
  expect((await unbait.ask("entries"))[0]).not.toHaveProperty("channel");
  await press(page, "Undo");
  await expect(page.getByText("Shorts")).toBeVisible();
});

test("a feed that is hidden whole does not load for ever", async ({ unbait }) => {
  await unbait.ask("record", { entry: { action: "block", scope: "channel", channel: { handle: "@maker" } } });
  const page = await unbait.open(youtubePage("") + "<div id=more style='height:9px'></div>", home);
  await page.evaluate(
    (cells) => {
      window.loads = 0;
      setInterval(() => {
        if (document.querySelector("#more").getBoundingClientRect().top > innerHeight) return;
        window.loads++;
        document.querySelector("#contents").insertAdjacentHTML("beforeend", cells);
      }, 150);
    },
    Array.from({ length: 16 }, (_, index) => cell(sober[0], index)).join(""),
  );
  await page.waitForTimeout(4000);
  expect(await page.evaluate(() => window.loads)).toBeLessThan(8);
  expect(await hidden(page).count()).toBeGreaterThanOrEqual(16);
});

test("a channel is known through curly apostrophes, a new name, its id and a collaboration", async ({ unbait }) => {
  const id = "UC" + "a".repeat(22);
  const tiles = [
    cell(bait[0], 1, `<a href="/@bobs">Bob's Builds</a><a href="/channel/${id}"></a>`),
    cell(sober[0], 2, "Bob’s Builds"),
    cell(sober[1], 3, `<a href="/@Bobs">Robert Builds</a>`),
    cell(sober[2], 4, `<a href="/channel/${id}">RB</a>`),
    cell(sober[3], 5, "<yt-avatar-stack-view-model></yt-avatar-stack-view-model>Ann and Bob's Builds"),
    cell(titles[0], 6, `<a href="/@impostor">Bob's Builds</a>`),
    short(titles[1], 7),
  ];
  const page = await unbait.open(youtubePage(tiles.join("")), home);
  await chooseOnCard(page, bait[0], "Hide everything from Bob's Builds");
  await expect(hidden(page)).toHaveText([bait[0], ...sober]);
});

test("a channel that is always shown beats what was learned", async ({ unbait }) => {
  const page = await unbait.open(
    youtubePage(cell(bait[0], 1) + cell(likeBlocked, 2) + cell(likeBlocked, 3, "Other")),
    home,
  );
  await chooseOnCard(page, bait[0], "Always show Maker");
  await find(page, "button", "Undo");
  await unbait.block(blocked);
  await expect(hidden(page)).toHaveAttribute("href", `/watch?v=${videoId(3)}`);
});

test("on the mobile site at 360 pixels, touch alone does it", async ({ unbait }, info) => {
  const page = await unbait.open(youtubePage(mobile(bait[0]) + short(bait[1], 2)), "https://m.youtube.com/");
  await page.setViewportSize({ width: 360, height: 640 });
  const session = await page.context().newCDPSession(page);
  const tap = async (name) => {
    const { x, y } = await find(page, "button", name);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await expect(marked(page)).toHaveCount(2);
  await page.waitForTimeout(300);
  await tap(badgeName(bait[0]));
  expect((await find(page, "dialog", "Unbait")).right).toBeLessThanOrEqual(360);
  await page.screenshot({ path: info.outputPath("mobile.png") });
  await tap("Hide ones like this");
  await expect(page.locator("ytm-video-with-context-renderer")).toBeHidden();
});

test("5,000 tiles are judged against 10,000 blocked channels, those on screen first", async ({ unbait }) => {
  const entries = Array.from({ length: 10_000 }, (_, index) => ({
    action: "block",
    scope: "channel",
    channel: { handle: `@maker${index}` },
  }));
  await unbait.ask("importProfile", { text: JSON.stringify({ format: "unbait-profile", version: 1, entries }) });
  const tiles = Array.from({ length: 5000 }, (_, index) =>
    index === 4999
      ? cell(sober[0], index, '<a href="/@maker9999">Last</a>')
      : cell(index % 500 === 2 ? bait[0] : sober[1], index),
  );
  const page = await unbait.open(youtubePage(""), home);
  const first = await page.evaluate(async (markup) => {
    document.querySelector("main").innerHTML = markup;
    document.querySelectorAll("h3")[2502].scrollIntoView();
    const [{ target }] = await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document, { subtree: true, attributeFilter: ["data-unbait"] }),
    );
    return target.search;
  }, tiles.join(""));
  expect(first).toBe(`?v=${videoId(2502)}`);
  await expect(marked(page)).toHaveCount(10, { timeout: 30_000 });
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(hidden(page)).toHaveText([sober[0]]);
});
