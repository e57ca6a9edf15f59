import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { dataFolder, hasRecordings, recording } from "../../tools/recordings.ts";
import { Web } from "../../tools/web.ts";
import { bait, videoId } from "../browser/support/pages.ts";
import { complaints, details, misleading, praise, refusal, standInForYouTube } from "../browser/support/youtube.ts";
import { file, program, unbait } from "./support.ts";

const test = base.extend({
  // Runs the command line against a stand-in for YouTube.
  // eslint-disable-next-line no-empty-pattern
  online: async ({}, use) => {
    const web = new Web();
    const env = {
      UNBAIT_YOUTUBE_BASE: `https://127.0.0.1:${await web.listen()}`,
      SSL_CERT_FILE: file("stand-in.pem", web.certificate),
    };
    const run = (args, more = {}) =>
      new Promise((done) =>
        execFile(program, args, { env: { ...env, ...more } }, (error, stdout) =>
          done({ status: error?.code ?? 0, stdout, json: () => JSON.parse(stdout) }),
        ),
      );
    await use({ web, run });
    web.close();
  },
});

const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
const plain = "Assembling the new garden shed, part 2";

test("viewers convict a plain title, clear a hyped one, or say too little", () => {
  const records = [
    { id: "a", title: plain, comments: misleading },
    { id: "b", title: bait[0], comments: praise(40) },
    { id: "c", title: plain, comments: praise(40) },
    { id: "d", title: bait[0], comments: complaints.slice(0, 1) },
    { id: "e" },
  ];
  const results = unbait(["videos"], lines(...records)).json();
  expect(results.map(({ id, finding, clickbait }) => [id, finding, clickbait])).toEqual([
    ["a", "misleading", true],
    ["b", "hyped title", true],
    ["c", "fine", false],
    ["d", "not enough evidence", true],
    ["e", "not enough evidence", null],
  ]);
  expect(results[0].reasons).toEqual([
    "4 of the top 40 comments say the title or thumbnail misleads",
    `The most liked complaint: “${complaints[0].text}”`,
  ]);
  expect(Object.keys(results[0].cues)).toEqual(["title", "comments", "ovcp", "baitradar"]);
  expect(results.slice(0, 4).map(({ score }) => score > 0.5)).toEqual([true, true, false, true]);
});

test("--method ovcp gives the same video the same score, with or without dislikes", () => {
  const video = { id: "a", views: 9000, likes: 40, comments: misleading };
  const [first, , again, disliked] = unbait(
    ["videos", "--method", "ovcp"],
    lines(video, { id: "b", comments: praise(9) }, video, { ...video, dislikes: 900 }),
  ).json();
  expect(first.score).toBeGreaterThan(0);
  expect([again, disliked]).toEqual([first, first]);
});

test("a yt-dlp file gives the verdict of the same record, however it is laid out", () => {
  const comments = misleading.map(({ text, likes }, index) => ({
    id: `c${index}`,
    parent: "root",
    text,
    like_count: likes,
  }));
  const info = { id: "a", title: plain, view_count: 900, like_count: 30, duration: 61, comments, formats: [] };
  const expected = unbait(
    ["videos"],
    lines({ id: "a", title: plain, views: 900, likes: 30, duration_s: 61, comments: misleading }),
  ).stdout;
  for (const text of [JSON.stringify(info), `\ufeff${JSON.stringify(info, null, 2).replaceAll("\n", "\r\n")}`]) {
    expect(unbait(["videos", file("a.info.json", text)]).stdout).toBe(expected);
  }
});

test("a bad record is named in its place", () => {
  const input = [
    "{oops",
    lines({ title: "No id" }, { id: "a", views: "many" }, { id: "a", comments: [{}, { text: 5 }] }),
    "[".repeat(99),
    lines({ id: "a", comments: Array(100_001).fill({}) }, { id: "ok" }),
  ];
  const result = unbait(["videos"], input.join("\n"));
  expect(result.status).toBe(1);
  expect(result.json().map((row) => row.error ?? row.id)).toEqual([
    expect.stringMatching(/^line 1: not valid JSON/),
    'line 2: "id" is missing',
    'line 3: "views" must be a number',
    'line 4: comment 2: "text" must be text',
    expect.stringContaining("64 levels"),
    expect.stringContaining("100,000 comments"),
    "ok",
  ]);
});

test("the report draws every comment and keeps markup as text", () => {
  const report = test.info().outputPath("report.html");
  const input = file("videos.jsonl", lines({ id: "a", title: "<script>alert(1)</script>", comments: misleading }));
  expect(unbait(["videos", "--report", report, input]).status).toBe(0);
  const page = readFileSync(report, "utf8");
  expect(page.match(/<circle cx/g)).toHaveLength(40);
  expect(page).toContain("&lt;script&gt;");
  expect(page).not.toMatch(/<script|<b>at all/);
  expect(unbait(["videos", "--report", input, input]).stderr).toContain("would overwrite the input");
});

test("fetches by address or id, and names what went wrong", async ({ online }) => {
  const dashed = "-bcdefghijk";
  standInForYouTube(online.web, {
    [dashed]: misleading,
    [videoId(2)]: { details: refusal("UNPLAYABLE", "This content isn't available, try again later.") },
    [videoId(3)]: { details: details(videoId(9)) },
  });
  for (const input of [
    dashed,
    `https://www.youtube.com/watch?t=3&v=${dashed}`,
    `https://youtube.com/shorts/${dashed}?x=1`,
  ]) {
    expect((await online.run(["videos", input])).json()).toMatchObject({ id: dashed, finding: "misleading" });
  }
  const causes = { 1: "unavailable", 2: "limiting requests", 3: "not in a form" };
  for (const [number, cause] of Object.entries(causes)) {
    expect(await online.run(["videos", videoId(number)])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(cause),
    });
  }
  expect((await online.run(["videos", dashed], { SSL_CERT_FILE: "" })).stdout).toMatch(/cannot reach YouTube: SSL/);
  expect((await online.run(["doctor", `--online=${dashed}`])).stdout).toContain(
    "ok       YouTube: read the details, 40 comments",
  );
});

test("after a rate limit it asks for nothing more", async ({ online }) => {
  standInForYouTube(online.web, {
    [videoId(1)]: { details: details(videoId(1)), comments: { status: 429, body: "" } },
  });
  const { reasons } = (await online.run(["videos", videoId(1)])).json();
  expect(reasons).toContainEqual(expect.stringMatching(/^The thumbnail was not read: YouTube is limiting/));
  expect(online.web.requests).toHaveLength(2);
});

test("with a key it uses the Data API, and keeps the key out of the address", async ({ online }) => {
  const threads = misleading.map(({ text, likes }, index) => ({
    snippet: { topLevelComment: { id: `c${index}`, snippet: { textOriginal: text, likeCount: likes } } },
  }));
  online.web.otherwise = ({ url }) => ({
    body: JSON.stringify({
      items: url.includes("/videos?") ? [{ id: videoId(1), contentDetails: { duration: "PT1H2M3S" } }] : threads,
    }),
  });
  const record = (await online.run(["videos", "--record", videoId(1)], { YOUTUBE_API_KEY: "my-key" })).json();
  expect(record).toMatchObject({ duration_s: 3723, comments: misleading });
  expect(online.web.requests.map(({ url, headers }) => [url.includes("my-key"), headers["x-goog-api-key"]])).toEqual(
    Array(2).fill([false, "my-key"]),
  );
});

test.describe("recorded answers", () => {
  test.skip(!hasRecordings, "no recorded answers beside the checkout");
  const folder = resolve(dataFolder, "youtube");
  const filesIn = (name) =>
    readdirSync(resolve(folder, name)).map((each) => [
      each.split(".")[0],
      gunzipSync(readFileSync(resolve(folder, name, each))).toString(),
    ]);
  const id = "cV5TjZCJkuA";

  test("each player answer gives details or its cause", async ({ online }) => {
    const causes = {
      android_bot_check: "not a bot",
      android_reel_privatecontent: "private",
      android_reel_nonexistent: "unavailable",
      android_unavailable: "unavailable",
      browse_400: "refused",
      captcha_page: "not a bot",
      consent_page: "consent",
    };
    for (const [name, body] of [...filesIn("player"), ...filesIn("errors")]) {
      const video = causes[name] ? id : /"videoDetails":\s*\{[^}]*?"videoId":\s*"([\w-]{11})"/.exec(body)[1];
      standInForYouTube(online.web, { [video]: { details: { body }, comments: { body: "{}" } } });
      const record = (await online.run(["videos", "--record", video])).json();
      if (causes[name]) expect(record.error, name).toContain(causes[name]);
      else
        expect(record, name).toMatchObject({
          id: video,
          title: expect.any(String),
          channel_id: expect.stringMatching(/^UC/),
        });
      if (name === "web_details_unboxing_2025")
        expect([record.tags.length, record.likes, record.age_days].every((value) => value > 5)).toBe(true);
    }
  });

  test("each comments page gives its comments, and any other answer gives none", async ({ online }) => {
    const counts = { page1_few: 3, replies_page1: 10, legacy_replies: 10 };
    const read = {};
    for (const kind of ["comments", "next", "lists", "captions"]) {
      for (const [name, body] of filesIn(kind)) {
        standInForYouTube(online.web, { [id]: { comments: { body }, more: { body: "{}" } } });
        const { comments } = (await online.run(["videos", "--record", id])).json();
        expect(comments, name).toHaveLength(kind === "comments" ? (counts[name] ?? 20) : 0);
        for (const comment of comments)
          expect(comment, name).toMatchObject({ id: expect.stringMatching(/^Ug/), author: expect.stringMatching(/./) });
        read[name] = comments;
      }
    }
    expect(read.page1_owner.some((comment) => comment.author_is_uploader)).toBe(true);
    // The same comments with exact German counts and with rounded English ones.
    const exact = read.page1_de.find((comment) => comment.likes === 19_924);
    expect(read.page1_big_counts.find((comment) => comment.id === exact.id).likes).toBe(19_000);
  });

  test("our first-page token is YouTube's own, and the transcript is read", async ({ online }) => {
    const requests = JSON.parse(readFileSync(resolve(folder, "requests.json"), "utf8"));
    const video = requests["next/watch_edited.json.gz"].body.videoId;
    standInForYouTube(online.web, {
      [video]: {
        comments: { body: "{}" },
        transcript: { body: recording("youtube/captions", "get_panel_trimmed", "json") },
      },
    });
    const record = (await online.run(["videos", "--record", video])).json();
    expect(JSON.parse(online.web.requests[1].body).continuation).toBe(
      requests["comments/page1_edited.json.gz"].body.continuation,
    );
    expect(record.transcript.split("\n").length).toBeGreaterThan(2);
  });

  test("each Data API answer is read, and so is yt-dlp's file", async ({ online }) => {
    for (const [name, body] of filesIn("data_api_v3")) {
      const { items } = JSON.parse(body);
      const video = name.startsWith("videos") ? items[0].id : id;
      const other = { body: JSON.stringify({ items: name.startsWith("videos") ? [] : [{ id }] }) };
      online.web.otherwise = ({ url }) => (url.includes("/videos?") === !name.startsWith("comment") ? { body } : other);
      const record = (await online.run(["videos", "--record", video], { YOUTUBE_API_KEY: "key" })).json();
      if (!items) expect(record.error).toContain("refused");
      else if (name.startsWith("videos")) expect(record.title, name).toBe(items[0].snippet.title);
      else expect(record.comments.filter(({ text }) => text).length, name).toBeGreaterThanOrEqual(items.length);
    }
    expect(unbait(["videos", "--record"], filesIn("ytdlp")[0][1]).json()[0]).toMatchObject({
      views: 9973,
      likes: 333,
      duration_s: 582,
    });
  });
});
