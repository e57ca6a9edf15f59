import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { bait } from "../browser/support/pages.ts";
import { praise } from "../browser/support/youtube.ts";
import { file, unbait } from "./support.ts";

const fixture = (name) => resolve("tests/fixtures", name);
const lines = (records) => records.map((record) => JSON.stringify({ id: "a", ...record })).join("\n");
const judge = (records, ...options) => unbait(["videos", ...options], lines(records)).json();
const cues = {
  title: { title: bait[0] },
  tags: { tags: ["prank", "gone wrong"] },
  comments: { comments: praise(5) },
  transcript: { transcript: "today we put the shed together" },
  statistics: { views: 90000, likes: 300 },
  thumbnail: { thumbnail: fixture("loud.jpg") },
};

test("in BaitRadar a missing cue does not move the verdict", () => {
  const nothing = { title: "", tags: [], comments: [], transcript: null, views: null, thumbnail: null };
  const [all, none, ...alone] = judge(
    [Object.assign({}, ...Object.values(cues)), nothing, ...Object.values(cues).map((cue) => ({ ...nothing, ...cue }))],
    "--method",
    "baitradar",
  );
  expect(Object.keys(all.cues)).toEqual(Object.keys(cues));
  expect(new Set(Object.values(all.cues)).size).toBe(6);
  // With five cues missing, the verdict is exactly what the sixth said among all of them.
  expect(alone.map(({ score }) => score)).toEqual(Object.values(all.cues));
  expect(none).toMatchObject({ score: null, clickbait: null, cues: {} });
});

test("JPEG, PNG and WebP are read beside the record, and a thumbnail alone convicts nothing", () => {
  const names = ["loud.jpg", "loud.webp", "calm.png"];
  for (const name of names) file(name, readFileSync(fixture(name)));
  const [jpeg, webp, png] = unbait([
    "videos",
    file("v.jsonl", lines(names.map((thumbnail) => ({ thumbnail })))),
  ]).json();
  expect(Math.min(jpeg.cues.thumbnail, webp.cues.thumbnail)).toBeGreaterThan(0.8);
  expect(png.cues.thumbnail).toBeLessThan(0.3);
  expect(jpeg.score).toBeGreaterThan(png.score);
  expect(jpeg.clickbait).toBe(false);
});

test("a thumbnail that cannot be used is a missing cue, with a note", () => {
  const huge = readFileSync(fixture("loud.jpg"));
  huge.writeUInt32BE((30000 << 16) | 30000, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const cut = (name) => file(name, readFileSync(fixture(name)).subarray(0, 900));
  const faults = [
    [file("huge.jpg", huge), "16 megapixels"],
    [file("heavy.jpg", Buffer.alloc(11 << 20)), "10 MB"],
    [file("empty.jpg", ""), "damaged"],
    ...["loud.jpg", "loud.webp", "calm.png"].map((name) => [cut(name), "damaged"]),
    ["gone.jpg", "cannot read"],
    ["https://pictures.example/a.jpg", "an address"],
  ];
  const [without, ...results] = judge([cues.title, ...faults.map(([thumbnail]) => ({ ...cues.title, thumbnail }))]);
  expect(results).toEqual(
    faults.map(([, cause]) => ({ ...without, reasons: [...without.reasons, expect.stringContaining(cause)] })),
  );
});

test("tags have no weight, and a title that is not English still gets no verdict", () => {
  const [plain, tagged, foreign] = judge([
    cues.title,
    { ...cues.title, ...cues.tags },
    { title: "No vas a creer lo que hizo este perro en la cocina" },
  ]);
  expect(tagged).toEqual(plain);
  expect(foreign).toMatchObject({ score: null, cues: {} });
});
