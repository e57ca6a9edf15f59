import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { misleading } from "../browser/support/youtube.ts";
import { frame, program } from "./support.ts";

function converse(input, args = ["chrome-extension://abc/"]) {
  const { stdout, status, stderr } = spawnSync(program, args, { input });
  const replies = [];
  for (let at = 0; at < stdout.length; at += 4 + stdout.readUInt32LE(at))
    replies.push(JSON.parse(stdout.subarray(at + 4, at + 4 + stdout.readUInt32LE(at))));
  return { replies, status, stderr: String(stderr) };
}

const hello = frame({ id: 7, protocol: 1, type: "hello" });

test("answers by id, for Chrome and for Firefox, and goes on after bad messages", () => {
  const messages = [
    frame("not json"),
    frame(""),
    frame({ protocol: 1, type: "hello" }),
    frame({ id: 1, protocol: 2, type: "hello" }),
    frame({ id: 2, protocol: 1, type: "dance" }),
    frame("x".repeat((32 << 20) + 1)),
    frame({
      id: 3,
      protocol: 1,
      type: "video",
      video: { id: "a", comments: [{ text: `Clickbait! ${"é".repeat(900_000)}`, likes: 9999 }, ...misleading] },
    }),
    hello,
  ];
  const { replies, status } = converse(Buffer.concat(messages));
  expect(replies.map(({ id, error, result }) => [id, error?.code ?? result.finding ?? "hello"])).toEqual([
    [null, "bad_input"],
    [null, "bad_input"],
    [null, "bad_input"],
    [1, "other_protocol"],
    [2, "bad_input"],
    [null, "too_large"],
    [3, "misleading"],
    [7, "hello"],
  ]);
  expect(replies[6].result.quote.text).toMatch(/^Clickbait! é{90,100}…$/);
  expect(status).toBe(0);
  expect(converse(hello, ["/home/org.unbait.host.json", "unbait@extension"]).replies[0].result.version).toMatch(/^\d/);
});

test("a length of 4 GB is refused at once, and a message cut short is an error", () => {
  expect(converse(Buffer.from([255, 255, 255, 255])).replies[0].error.code).toBe("too_large");
  expect(converse(hello.subarray(0, 12))).toMatchObject({
    replies: [],
    status: 2,
    stderr: expect.stringContaining("middle of a message"),
  });
});

const name = "org.unbait.host.json";
const support = "Library/Application Support";
const systems = {
  linux: Object.fromEntries([
    ...["google-chrome", "chromium", "microsoft-edge", "BraveSoftware/Brave-Browser", "vivaldi"].map((folder) => [
      `.config/${folder}`,
      `.config/${folder}/NativeMessagingHosts`,
    ]),
    [".mozilla", ".mozilla/native-messaging-hosts"],
  ]),
  macos: {
    [`${support}/Microsoft Edge`]: `${support}/Microsoft Edge/NativeMessagingHosts`,
    [`${support}/Firefox`]: `${support}/Mozilla/NativeMessagingHosts`,
  },
  windows: { "Google/Chrome": "Unbait", Mozilla: "Unbait/firefox" },
};

for (const [system, browsers] of Object.entries(systems)) {
  test(`install, doctor and uninstall use the folders of ${system}`, () => {
    const home = test.info().outputPath("my home");
    const run = (command) =>
      spawnSync(program, [command, "--system", system], { env: { HOME: home, LOCALAPPDATA: home }, encoding: "utf8" });
    expect(run("install")).toMatchObject({ status: 2, stderr: expect.stringContaining("no browser was found") });
    for (const folder of [...Object.keys(browsers), "snap/firefox"]) mkdirSync(join(home, folder), { recursive: true });
    expect(run("doctor")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/not registered; run: unbait install.*Snap or Flatpak/s),
    });

    expect(run("install").stdout.includes("reg add")).toBe(system === "windows");
    const manifests = Object.values(browsers).map((folder) => join(home, folder, name));
    for (const path of manifests) {
      const allowed = /firefox|mozilla/i.test(path.slice(home.length))
        ? { allowed_extensions: ["unbait@extension"] }
        : { allowed_origins: [expect.stringMatching(/^chrome-extension:\/\/[a-p]{32}\/$/)] };
      expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
        name: "org.unbait.host",
        path: program,
        type: "stdio",
        ...allowed,
      });
    }
    expect(run("doctor").status).toBe(0);
    writeFileSync(manifests[0], readFileSync(manifests[0], "utf8").replace(program, "/moved/unbait"));
    expect(run("doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("another copy of unbait") });

    expect(run("uninstall").status).toBe(0);
    expect(manifests.filter(existsSync)).toEqual([]);
  });
}
