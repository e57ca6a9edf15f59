import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { root } from "../../tools/browser.ts";
import { dataFolder, hasRecordings } from "../../tools/recordings.ts";
import { file, program, unbait } from "./support.ts";

const counts = ["views", "likes", "comments", "shares"];
const header = "video_id,author_follower_count,video_create_date,video_duration,video_description";
const rows = ["small,4200,1603000000,12.5,Leek soup #lunch", "large,25000000,1603000000,12.5,Leek soup #lunch"];
const table = [header, ...rows].join("\n");
const predict = (text, ...options) => unbait(["popularity", ...options], text);

for (const method of ["default", "table"]) {
  test(`--method ${method} expects more of a larger author, within a range`, () => {
    const [small, large] = predict(table, "--method", method).json();
    expect([small.id, large.id]).toEqual(["small", "large"]);
    for (const name of counts) {
      expect(large[name], name).toBeGreaterThan(small[name] * (name === "views" ? 50 : 2));
      expect(large.ranges[name][0], name).toBeLessThan(large[name]);
      expect(large.ranges[name][1], name).toBeGreaterThan(large[name]);
    }
  });
}

test("the counts to predict are never read", () => {
  const more = "video_play_count,video_heart_count,video_comment_count,video_share_count,views,likes,comments";
  const withCounts = [`${header},${more}`, ...rows.map((row) => `${row},9,8,7,6,5,4,many`)].join("\n");
  expect(predict(withCounts)).toMatchObject({ status: 0, stdout: predict(table).stdout });
});

test("a spreadsheet's copy and a gzipped one give the same, and a cut one says so", () => {
  const saved = table.replaceAll(",", ";").replaceAll("12.5", "12,5").replace("25000000", "25.000.000");
  const expected = { status: 0, stdout: predict(table).stdout };
  expect(predict(`\uFEFFMy videos\r\n${saved.replaceAll("\n", "\r\n")}\r\n;;;;\r\n`)).toMatchObject(expected);
  expect(predict(table.replace("author_follower_count", "Author Follower Count"))).toMatchObject(expected);
  expect(predict("", file("a.csv.gz", gzipSync(table)))).toMatchObject(expected);
  const cut = predict("", file("b.csv.gz", gzipSync(table).subarray(0, 90)));
  expect([cut.status, cut.stderr]).toEqual([2, expect.stringContaining("cut short")]);
});

test("a small author's recent or undated video is not taken for a viral one, unless a crawl found it", () => {
  for (const followers of ["author_follower_count", "channel_subscribers"]) {
    const views = (more) =>
      predict(`${followers},published_at${more}\n800,\n800,2026-10-01`)
        .json()
        .map((video) => video.views);
    expect(Math.max(...views(""))).toBeLessThan(20_000);
    expect(Math.min(...views(",search_keyword"))).toBeGreaterThan(100_000);
  }
});

test("only the followers are required, and YouTube has no shares", () => {
  const [video] = predict("channel_subscribers\n50000").json();
  expect(video.views).toBeGreaterThan(video.likes);
  expect([video.shares, video.ranges.shares]).toEqual([null, null]);
  const refused = predict("video_id,title\na,Soup");
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('"author_follower_count" or')]);
});

test("a bad row gets an error in its place", () => {
  const result = predict([header, "odd,lots,,,", rows[0], "Total,,,25,"].join("\n"));
  expect(result.status).toBe(1);
  expect(result.json()).toMatchObject([
    { error: expect.stringMatching(/line 2.*follower.*lots/) },
    { id: "small" },
    { error: expect.stringContaining("line 4: the row has neither") },
  ]);
});

/** Models that take four further numbers, with a network that answers with the last four of its input. */
function modelsWithEmbeddings() {
  const folder = test.info().outputPath("models");
  cpSync(resolve(root, "models/weights"), folder, { recursive: true, filter: (path) => !path.includes("second") });
  const weights = readFileSync(resolve(folder, "popularity.weights"));
  weights.writeFloatLE(4, weights.readUInt32LE(weights.indexOf("further_width") + 60));
  writeFileSync(resolve(folder, "popularity.weights"), weights);

  // ONNX is protobuf: a field is its number and wire type, then a number or a length and bytes.
  const varint = (value) => (value < 128n ? [Number(value)] : [Number(value & 127n) | 128, ...varint(value >> 7n)]);
  const number = (field, value) => [field << 3, ...varint(BigInt.asUintN(64, BigInt(value)))];
  const bytes = (field, ...parts) => {
    const body = parts.flatMap((part) => [...Buffer.from(part)]);
    return [(field << 3) | 2, ...varint(BigInt(body.length)), ...body];
  };
  const list = (name, value) => bytes(5, bytes(1, name), number(8, value), [0xa0, 1, 7]);
  const slice = [bytes(1, "input"), bytes(2, "output"), bytes(4, "Slice"), list("axes", 1), list("starts", -4)];
  const end = (field, name) => bytes(field, bytes(1, name), bytes(2, bytes(1, number(1, 1))));
  const graph = bytes(7, bytes(1, ...slice, list("ends", 9999)), end(11, "input"), end(12, "output"));
  writeFileSync(
    resolve(folder, "popularity-fusion.onnx"),
    Buffer.from([...number(1, 4), ...graph, ...bytes(8, number(2, 9))]),
  );
  return folder;
}

test("further embeddings reach the network, if it was trained with any", () => {
  const env = { UNBAIT_MODELS: modelsWithEmbeddings() };
  const embeddings = (embedding) => file("more.jsonl", JSON.stringify({ video_id: "large", embedding }));
  const run = (embedding) =>
    spawnSync(program, ["popularity", "--embeddings", embeddings(embedding)], {
      input: `${header}\n${rows[1]}`,
      encoding: "utf8",
      env,
    });
  const [plain, raised] = [run([0, 0, 0, 0]), run([2, 0, 0, 0])].map(({ stdout }) => JSON.parse(stdout));
  expect(raised.views / plain.views).toBeCloseTo(Math.E, 2);
  expect(raised.likes).toBe(plain.likes);
  expect(run([1, 2]).stderr).toMatch(/line 1: .* of 4 numbers/);
  expect(predict(table, "--embeddings", embeddings([1])).stderr).toContain("takes no further embeddings");
});

test("the recorded tables are read as they are", () => {
  test.skip(!hasRecordings, "no recorded data");
  for (const [name, size] of Object.entries({ informs2024_tiktok: 1414, youtube_2024_tech: 1431 })) {
    const { status, lines } = predict("", resolve(dataFolder, "popularity", `${name}.csv.gz`));
    expect([status, lines.length], name).toEqual([0, size]);
  }
});
