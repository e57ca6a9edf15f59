// Which links count as headlines.

import { bait, html, link, list, picture, sober } from "./support/pages.ts";
import { accessible, badgeName, expect, marked, test } from "./support/unbait.ts";

const markedTexts = async (unbait, page) =>
  (await unbait.report(page)).marks.map(({ headline }) => headline.text).sort();
const toolbarCount = (unbait) =>
  unbait.control.evaluate(async () =>
    chrome.action.getBadgeText({ tabId: (await chrome.tabs.query({ active: true }))[0].id }),
  );

test("marks clickbait and leaves sober headlines, in any letter case or style", async ({ unbait }) => {
  const titleCase = sober.map((text) => text.replace(/\b\w/g, (letter) => letter.toUpperCase()));
  const bold = bait[1].replace(/[a-z]/g, (letter) => String.fromCodePoint(0x1d41a + letter.charCodeAt(0) - 97));
  const page = await unbait.open(html(list([bait[0], bold, ...sober, ...titleCase])));
  await unbait.expectRead(page, 10);
  await expect(marked(page)).toHaveText([bait[0], bold]);
  await expect(page.locator("unbait-badge")).toHaveCount(2);
});

test("finds links that arrive later, in frames and in open shadow roots", async ({ unbait }) => {
  unbait.web.serve("https://widgets.example/", html(link(bait[1])));
  const page = await unbait.open(
    html(`<iframe src="https://widgets.example/"></iframe><iframe srcdoc="${link(bait[2], "https://a.example/x").replaceAll('"', "'")}"></iframe>
      <div><template shadowrootmode="open">${link(bait[3])}</template></div><late-card></late-card><div id="more"></div>`),
  );
  await expect(marked(page)).toHaveText([bait[3]]);
  await page.evaluate(
    ([later, upgraded]) => {
      document.querySelector("#more").innerHTML = later;
      customElements.define(
        "late-card",
        class extends HTMLElement {
          connectedCallback() {
            this.attachShadow({ mode: "open" }).innerHTML = upgraded;
          }
        },
      );
    },
    [link(bait[0]), link(bait[4])],
  );
  await expect(marked(page)).toHaveCount(3);
  for (const frame of page.frames().slice(1)) await expect(marked(frame)).toHaveCount(1);
  await expect.poll(() => toolbarCount(unbait)).toBe("5");
});

test("the toolbar counts a frame that was marked before its page had loaded", async ({ unbait }) => {
  const script = Promise.withResolvers();
  unbait.web.otherwise = ({ url }) => (url.endsWith("/slow.js") ? script.promise : undefined);
  unbait.web.serve("https://widgets.example/", html(link(bait[1])));
  const opening = unbait.open(
    html(`<iframe src="https://widgets.example/"></iframe><script src="/slow.js"></script>${link(bait[0])}`),
  );
  await expect.poll(() => toolbarCount(unbait)).toBe("1");
  script.resolve({ body: "" });
  await opening;
  await expect.poll(() => toolbarCount(unbait)).toBe("2");
});

test("judges a link once it is rendered, however far down", async ({ unbait }) => {
  const page = await unbait.open(
    html(`<div hidden>${link(bait[0])}</div><div style="margin-top:9000px">${link(bait[1])}</div>`),
  );
  await expect(marked(page)).toHaveText([bait[1]]);
  await page.evaluate(() => (document.querySelector("div").hidden = false));
  await expect(marked(page)).toHaveCount(2);
});

test("takes a card's headline, not its kicker, byline or teaser", async ({ unbait }) => {
  const page = await unbait.open(
    html(
      `<a href="/a"><span class="kicker">Pets and their people</span><h3>${bait[0]}</h3><p>${sober[0]}</p></a>
       <a href="/b"><h3>${sober[1]}</h3><p>${bait[1]}</p></a>
       <a href="/c"><div class="a">From our own correspondent</div><div class="b">${bait[2]}</div><div class="a">${sober[2]}</div></a>
       <article><h2>${link(sober[3], "/d")}</h2><p>${link(bait[3], "/d")}</p></article>`,
      "a{display:block} .a{font-size:12px} .b{font-size:20px}",
    ),
  );
  await unbait.expectRead(page, 5);
  expect(await markedTexts(unbait, page)).toEqual([bait[0], bait[2]].sort());
});

test("reads a link without text by its label, title, alt text or heading, with one badge a story", async ({
  unbait,
}) => {
  const image = (alt = "") => `<img src="${picture}" width="160" height="90" alt="${alt}">`;
  const page = await unbait.open(
    html(
      `<article><a href="/a" aria-label="${bait[0]}">${image()}</a></article>
       <article><a href="/b" title="${bait[1]}">${image()}</a></article>
       <article><a href="/c">${image(bait[2])}</a></article>
       <article><a href="/d" class="overlay"></a><h3>${bait[3]}</h3></article>
       <article><a href="/e?utm_source=picture">${image(bait[4])}</a><p>${link(bait[4], "/e")}</p></article>`,
      "article{position:relative} .overlay{position:absolute;inset:0}",
    ),
  );
  await unbait.expectRead(page, 6);
  expect(await markedTexts(unbait, page)).toEqual(bait.slice(0, 5).sort());
  await expect(page.locator("article:has(unbait-badge)")).toHaveCount(5);
  await expect(page.locator("unbait-badge")).toHaveCount(5);
  await expect
    .poll(async () => (await accessible(page, "button", /^Unbait/)).filter(({ top }) => top > 0).length)
    .toBe(5);
});

test("skips navigation, buttons, editors, prose, page anchors and short labels", async ({ unbait }) => {
  const page = await unbait.open(
    html(`<nav>${link(bait[0])}</nav><p><a role="button" href="/x">${bait[1]}</a></p><div contenteditable>${link(bait[2])}</div>
      <p>As I was saying to everybody yesterday, ${link(bait[3])} is a silly thing to write.</p>
      <p>${link(bait[4], "#part")}</p><p id="part">${link("Shocking!")}</p><p>${link(bait[5], "mailto:a@b.example")}</p><p>${link(sober[0])}</p>`),
  );
  await unbait.expectRead(page, 1);
  await expect(marked(page)).toHaveCount(0);
});

test("gives no verdict on other languages and says so, whatever the page claims to be in", async ({ unbait }) => {
  const foreign = [
    "No vas a creer lo que hizo este perro",
    "Diese 10 Tricks werden dein Leben verändern",
    "この犬が次にしたことは 信じられない 衝撃の 結末",
  ];
  const page = await unbait.open(html(list([...foreign, bait[0]])).replace('lang="en"', 'lang="de"'));
  await unbait.expectRead(page, 4);
  await expect(marked(page)).toHaveText([bait[0]]);
  await expect((await unbait.popup(page)).getByText("3 of 4 headlines here got no verdict")).toBeVisible();
});

const feeds = {
  "https://x.com/home": {
    site: "tabloid.example",
    body: `<article role="article"><a href="/someone/status/1"><span>${bait[1]}</span></a>
      <div data-testid="tweetText">${bait[2]} <a href="https://t.co/a">${bait[3]}</a></div>
      <div data-testid="card.wrapper"><a href="https://t.co/b" aria-label="tabloid.example ${bait[0]}"><img src="${picture}" width="300" height="150"></a></div></article>`,
  },
  "https://www.facebook.com/": {
    site: "tabloid.example",
    body: `<div role="article"><a href="/groups/1/posts/2">${bait[1]}</a><div data-ad-preview="message">${bait[2]}</div>
      <div><a href="https://l.facebook.com/l.php?u=https%3A%2F%2Ftabloid.example%2Fdog&h=1"><div>TABLOID.EXAMPLE</div><div><b>${bait[0]}</b></div></a></div></div>`,
  },
  "https://www.reddit.com/": {
    site: "tabloid.example",
    body: `<shreddit-post content-href="https://www.reddit.com/r/a/comments/1/x/"><a slot="title" href="/r/a/comments/1/x/">${bait[1]}</a></shreddit-post>
      <shreddit-post content-href="https://i.redd.it/1.png"><a slot="title" href="/r/a/comments/2/x/">${bait[2]}</a></shreddit-post>
      <shreddit-post content-href="https://tabloid.example/dog"><a href="/r/a/comments/3/x/" aria-label="${bait[0]}"></a><a slot="title" href="/r/a/comments/3/x/">${bait[0]}</a></shreddit-post>`,
  },
  "https://news.google.com/home": {
    site: undefined,
    body: `<article><a href="./read/CBMi1" aria-hidden="true"></a><div>The Tabloid</div><a href="./read/CBMi1">${bait[0]}</a><time>1 hour ago</time></article>`,
  },
};

for (const [url, { body, site }] of Object.entries(feeds)) {
  test(`in a feed like ${new URL(url).host}, judges the link card and not people's posts`, async ({ unbait }) => {
    const page = await unbait.open(html(body, "shreddit-post{display:block}"), url);
    await expect(marked(page)).toHaveCount(1);
    await expect.poll(() => accessible(page, "button", badgeName(bait[0]))).toHaveLength(1);
    const { marks } = await unbait.report(page);
    expect(marks.map(({ headline }) => [headline.text, headline.site])).toEqual([[bait[0], site]]);

    await unbait.block(bait[0]);
    await expect(page.locator("[data-unbait=hidden]")).toBeHidden();
    if (body.includes(bait[2])) await expect(page.getByText(bait[2])).toBeVisible();
  });
}

test("follows a virtualised list that reuses and re-adds its rows", async ({ unbait }) => {
  const page = await unbait.open(html(list([bait[0], sober[0]])));
  await expect(marked(page)).toHaveText([bait[0]]);
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll("li > a");
    [first.href, second.href, first.textContent, second.textContent] = [
      second.href,
      first.href,
      second.textContent,
      first.textContent,
    ];
  });
  await expect(page.locator("li:last-child > a")).toHaveAttribute("data-unbait", "clickbait");
  await expect(page.locator("li:first-child [data-unbait], li:first-child unbait-badge")).toHaveCount(0);

  const row = await page.$("li:last-child");
  await row.evaluate((element) => element.remove());
  await expect.poll(async () => (await unbait.report(page)).marks).toEqual([]);
  await row.evaluate((element) => document.querySelector("ul").append(element));
  await expect(page.locator("unbait-badge")).toHaveCount(1);

  await row.evaluate((element) => element.after(element.cloneNode(true)));
  await expect.poll(() => accessible(page, "button", badgeName(bait[0]))).toHaveLength(2);
  await expect(page.locator("unbait-badge")).toHaveCount(2);
});

test("knows a YouTube link on another site as a video", async ({ unbait }) => {
  const page = await unbait.open(html(link(bait[0], "https://youtu.be/abcdefghijk?t=3")));
  await expect(marked(page)).toHaveCount(1);
  expect((await unbait.report(page)).marks[0].headline).toMatchObject({ kind: "video", video: "abcdefghijk" });
});
