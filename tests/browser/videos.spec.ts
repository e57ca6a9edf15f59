// Verdicts from viewers' comments, with the host and without.

import { hasRecordings, recording } from "../../tools/recordings.ts";
import { program } from "../cli/support.ts";
import { bait, cell, html, link, sober, videoId, youtubePage } from "./support/pages.ts";
import { accessible, badgeName, expect, find, hidden, marked, press, test } from "./support/unbait.ts";
import { details, installHost, misleading, praise, refusal, standInForYouTube } from "./support/youtube.ts";

const home = "https://www.youtube.com/";
const plain = "Assembling the new garden shed, part 2";
const byHost = "Judged by the Unbait host.";
const check = (unbait, number) => unbait.ask("checkVideo", { video: videoId(number), unasked: false });

async function restOnPlainTile(unbait) {
  await unbait.context.addCookies([
    { name: "SID", value: "secret", domain: ".youtube.com", path: "/", secure: true, sameSite: "None" },
  ]);
  const asked = standInForYouTube(unbait.web, { [videoId(1)]: misleading });
  const page = await unbait.open(youtubePage(cell(plain, 1) + cell(sober[0], 2)), home);
  await unbait.expectRead(page, 2);
  await expect(marked(page)).toHaveCount(0);
  await page.getByText(sober[0]).hover();
  await page.getByText(plain).hover();
  await expect(marked(page)).toHaveText([plain]);
  await press(page, badgeName(plain));
  await find(page, "heading", "Viewers say it misleads");
  await find(page, "StaticText", "4 of the top 40 comments say the title or thumbnail misleads.");
  await find(page, "StaticText", "“Clickbait. The thumbnail never happens <b>at all</b>”");
  expect(asked).toEqual([videoId(1)]);
  return page;
}

test("resting on a tile gets it a badge from the native host", async ({ unbait, profile }, info) => {
  installHost(profile);
  const page = await restOnPlainTile(unbait);
  await find(page, "StaticText", byHost);
  await page.screenshot({ path: info.outputPath("convicted.png") });
  await expect((await unbait.screen("options")).getByText(/^Connected, version \d/)).toBeVisible();
  expect(JSON.stringify(await unbait.storage())).not.toContain(videoId(1));

  await page.bringToFront();
  await press(page, "Not clickbait");
  await expect(marked(page)).toHaveCount(0);
});

const oldReply = JSON.stringify({ id: 1, protocol: 0, result: {} });
const faultyHosts = {
  missing: [undefined, "Not installed."],
  outdated: [
    `printf '\\x${oldReply.length.toString(16)}\\0\\0\\0%s' '${oldReply}'; sleep 2`,
    "does not match this version",
  ],
  // It answers the greeting, and dies when the video comes.
  "killed mid-request": [`head -c 40 | "${program}" "$1"; head -c 200 >/dev/null; kill -9 $$`, undefined],
};

for (const [fault, [script, message]] of Object.entries(faultyHosts)) {
  test(`with the host ${fault}, the verdict comes from WASM`, async ({ unbait, profile }) => {
    if (script) installHost(profile, script);
    const page = await restOnPlainTile(unbait);
    expect(await accessible(page, "StaticText", byHost)).toEqual([]);
    if (!message) return;
    const options = await unbait.screen("options");
    await expect(options.getByText(message)).toBeVisible();
    await expect(options.getByText("unbait install")).toBeVisible();
  });
}

test("the video being watched is checked, and a hyped title with content viewers is shown as that", async ({
  unbait,
}) => {
  const asked = standInForYouTube(unbait.web, { [videoId(1)]: praise(60), [videoId(2)]: misleading });
  const watching = `<ytd-watch-metadata video-id="${videoId(1)}" style="display:block;width:100%"><h1>${bait[0]}</h1></ytd-watch-metadata>`;
  const page = await unbait.open(youtubePage(watching + cell(sober[0], 3)), `${home}watch?v=${videoId(1)}`);
  await expect.poll(async () => (await unbait.everythingStored()).includes(videoId(1))).toBe(true);
  await press(page, badgeName(bait[0]));
  await find(page, "heading", "Hyped title, but viewers are content");
  await find(page, "StaticText", "None of the top 40 comments says that it misleads.");

  await page.evaluate(
    ([id, title]) => {
      history.pushState({}, "", `/watch?v=${id}`);
      document.querySelector("ytd-watch-metadata").setAttribute("video-id", id);
      document.querySelector("h1").textContent = title;
    },
    [videoId(2), plain],
  );
  await find(page, "button", badgeName(plain));
  expect(asked).toEqual([videoId(1), videoId(2)]);
});

test("a watched video that is not clickbait has that verdict beside its title, and no mark", async ({
  unbait,
}, info) => {
  standInForYouTube(unbait.web, { [videoId(1)]: praise(60) });
  const watching = `<ytd-watch-metadata video-id="${videoId(1)}" style="display:block;width:100%"><h1>${plain}</h1></ytd-watch-metadata>`;
  const page = await unbait.open(youtubePage(watching), `${home}watch?v=${videoId(1)}`);
  await expect.poll(async () => (await unbait.everythingStored()).includes(videoId(1))).toBe(true);
  await press(page, `Unbait: “${plain}” does not look like clickbait`);
  await find(page, "StaticText", "None of the top 40 comments says that it misleads.");
  await page.screenshot({ path: info.outputPath("cleared.png") });
  await expect(page.locator("[data-unbait], unbait-badge")).toHaveCount(0);

  await press(page, "Report as clickbait");
  await find(page, "button", badgeName(plain));
  await expect(page.locator("unbait-verdict")).toHaveCount(0);
});

test("later evidence never collapses a tile, and the setting checks visible tiles ahead", async ({ unbait }) => {
  await unbait.ask("changeSettings", { settings: { checkAhead: true, mode: "hideAll" } });
  const asked = standInForYouTube(unbait.web, { [videoId(1)]: misleading, [videoId(2)]: praise(2) });
  const page = await unbait.open(
    youtubePage(
      `${cell(plain, 1)}${cell(sober[0], 2)}<div style="width:100%;height:5000px"></div>${cell(sober[1], 3)}`,
    ),
    home,
  );
  await expect(marked(page)).toHaveText([plain]);
  await expect.poll(() => asked.toSorted()).toEqual([videoId(1), videoId(2)]);
  expect((await check(unbait, 2)).viewers.finding).toBe("notEnoughEvidence");
  await page.reload();
  await expect(hidden(page)).toHaveText([plain]);
});

test("nothing is fetched unasked when switched off, in a private window or on another site", async ({ unbait }) => {
  const asked = standInForYouTube(unbait.web, { [videoId(1)]: misleading });
  const restOn = async (page) => {
    await page.getByText(plain).hover();
    await page.waitForTimeout(1500);
    expect(asked).toEqual([]);
  };
  await unbait.allowInPrivateWindows();
  const privateWindow = await unbait.openPrivately(youtubePage(cell(plain, 1)), home);
  await restOn(privateWindow);
  await privateWindow.close();
  const forum = await unbait.open(html(link(plain, `https://youtu.be/${videoId(1)}`)));
  await restOn(forum);
  await unbait.control.getByLabel("On YouTube, read the thumbnails").uncheck();
  await restOn(await unbait.open(youtubePage(cell(plain, 1)), home));

  await unbait.chooseFromMenu(forum, "a", "checkLink");
  await press(forum, "Check what viewers say");
  await find(forum, "heading", "Viewers say it misleads");
  await expect(marked(forum)).toHaveCount(0);
});

test("a bot check stops all fetching, across a restart of the worker; a private video does not", async ({ unbait }) => {
  const asked = standInForYouTube(unbait.web, {
    [videoId(1)]: { details: refusal("LOGIN_REQUIRED", "This video is private") },
    [videoId(2)]: { details: details(videoId(2)), comments: { body: "{}" } },
    [videoId(3)]: { details: refusal("LOGIN_REQUIRED", "Sign in to confirm you’re not a bot") },
    [videoId(4)]: misleading,
  });
  expect(await check(unbait, 1)).toEqual({ failure: "private" });
  expect((await check(unbait, 2)).viewers.finding).toBe("notEnoughEvidence");
  expect(await check(unbait, 3)).toEqual({ failure: "botCheck" });
  await unbait.stopWorker();

  const page = await unbait.open(youtubePage(cell(bait[0], 4)), home);
  await press(page, badgeName(bait[0]));
  await press(page, "Check what viewers say");
  await find(page, "StaticText", /^Only the title was judged: .* stopped for an hour/);
  await expect(marked(page)).toHaveCount(1);
  expect(asked).toEqual([1, 2, 3].map(videoId));
});

test("all tabs share 120 videos an hour, and a cached video costs none", async ({ unbait }) => {
  const asked = standInForYouTube(unbait.web, { [videoId(0)]: misleading });
  await Promise.all([0, 0, 0].map((number) => check(unbait, number)));
  await unbait.stopWorker();
  const results = await Promise.all(Array.from({ length: 125 }, (_, number) => check(unbait, number)));
  expect(results[0].viewers.finding).toBe("misleading");
  expect(results.filter(({ failure }) => failure === "budgetSpent")).toHaveLength(5);
  expect(asked).toHaveLength(120);
});

test("recorded answers reach the host through the browser", async ({ unbait, profile }) => {
  test.skip(!hasRecordings, "no recorded answers beside the checkout");
  installHost(profile);
  const answer = (folder, name) => ({ body: recording(`youtube/${folder}`, name, "json") });
  const video = "cV5TjZCJkuA";
  standInForYouTube(unbait.web, {
    [video]: {
      details: answer("player", "web_details_unboxing_2025"),
      comments: answer("comments", "page1_replies"),
      more: answer("comments", "replies_page1"),
    },
  });
  const evidence = await unbait.ask("checkVideo", { video, unasked: false });
  expect(evidence).toMatchObject({ byHost: true, viewers: { misled: 0, fake: 0 } });
  expect(evidence.viewers.comments).toBeGreaterThan(20);
});
