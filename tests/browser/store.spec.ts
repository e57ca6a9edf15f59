// Nothing that the user did is lost.

import { readFileSync } from "node:fs";
import { bait, html, list, quiz, similarQuiz } from "./support/pages.ts";
import { badgeName, chooseOnCard, expect, find, hidden, marked, press, test } from "./support/unbait.ts";

const texts = async (unbait) => (await unbait.ask("entries")).map(({ text }) => text).sort();

async function importFile(options, text) {
  await options
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("two tabs and the options page write together", async ({ unbait }) => {
  const options = await unbait.screen("options");
  const tabs = [
    await unbait.open(html(list([bait[0]]))),
    await unbait.open(html(list([bait[4]])), "https://other.example/"),
  ];
  await press(tabs[0], badgeName(bait[0]));
  await press(tabs[1], badgeName(bait[4]));
  const burst = Array.from({ length: 30 }, (_, index) => `burst number ${index}`);
  await Promise.all([
    ...tabs.map((tab) => press(tab, "Hide ones like this")),
    options.getByLabel("High:").check(),
    ...burst.map((text) => unbait.block(text)),
  ]);
  for (const tab of tabs) await find(tab, "button", "Undo");
  await unbait.stopWorker();
  expect(await texts(unbait)).toEqual([bait[0], bait[4], ...burst].sort());
  expect((await unbait.ask("status")).settings.sensitivity).toBe("high");
});

test("when storage refuses a write, the old state stays and the user is told", async ({ unbait }) => {
  await unbait.block(quiz);
  await unbait.control.evaluate(async () => {
    const room = chrome.storage.local.QUOTA_BYTES - (await chrome.storage.local.getBytesInUse());
    await chrome.storage.local.set({ filler: "x".repeat(room - 80) });
  });
  const page = await unbait.open(html(list([bait[0]])));
  await chooseOnCard(page, bait[0], "Hide ones like this");
  await find(page, "StaticText", /^Not saved: .*quota/i);
  await expect(marked(page)).toHaveCount(1);
  expect(await texts(unbait)).toEqual([quiz]);
});

const faults = {
  damaged: (profile) => profile.slice(0, -20),
  "written by a newer version": (profile) => profile.replace('"version":1', '"version":2'),
};

for (const [fault, spoil] of Object.entries(faults)) {
  test(`a store that is ${fault} is kept and reported, and the last good copy can be restored`, async ({ unbait }) => {
    await unbait.block(quiz);
    const spoiled = spoil((await unbait.storage()).profile);
    await unbait.control.evaluate((profile) => chrome.storage.local.set({ profile }), spoiled);
    await unbait.stopWorker();
    await expect(unbait.block(bait[0])).rejects.toThrow("kept untouched");
    await expect(hidden(await unbait.open(html(list([quiz]))))).toHaveCount(1);
    expect((await unbait.storage()).profile).toBe(spoiled);

    const options = await unbait.screen("options");
    await expect(options.getByRole("alert")).toContainText(fault);
    expect(await download(options, "Download what is stored")).toBe(spoiled);
    await options.getByRole("button", { name: "Restore the last good copy" }).click();
    await expect(options.getByRole("alert")).toBeHidden();
    await unbait.block(bait[0]);
    expect(await texts(unbait)).toEqual([quiz, bait[0]].sort());
    expect((await unbait.storage()).unreadable).toBe(spoiled);
  });
}

test("export, erase and import give the same decisions; a second or a bad import changes nothing", async ({
  unbait,
}) => {
  await unbait.block(quiz);
  await unbait.ask("record", { entry: { action: "dismiss", text: bait[0], site: "news.example" } });
  await unbait.ask("changeSettings", { settings: { sensitivity: "low" } });
  const decisions = () =>
    unbait.ask("explain", { headlines: [similarQuiz, ...bait].map((text) => ({ text, kind: "headline" })) });
  const before = await decisions();
  const options = await unbait.screen("options");
  const backup = await download(options, "Export a backup");

  await options.getByRole("button", { name: "Export my reports…" }).click();
  const reports = `${JSON.stringify({ clickbait: false, kind: "headline", text: bait[0] })}\n`;
  await expect(options.getByRole("textbox")).toHaveValue(reports);
  expect(await download(options, "Download")).toBe(reports);

  await options.getByRole("button", { name: "Erase all…" }).click();
  await options.getByRole("dialog").getByRole("button", { name: "Erase all" }).click();
  await expect(options.getByRole("status")).toHaveText("Erased.");
  expect(JSON.stringify(await unbait.storage())).not.toContain("Princess");
  expect(await decisions()).not.toEqual(before);

  const attempts = [
    [`\ufeff${JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n")}`, "Imported."],
    [backup.slice(0, 150), /Nothing was imported: not valid JSON/],
    [backup, "Imported."],
    [backup.replace('"dismiss"', '"shrug"'), /entry 1: "action" must be one of/],
    ['{"blocked": []}', /not an Unbait profile/],
    [" ".repeat(21 << 20), /limit of 20 MB/],
  ];
  for (const [text, message] of attempts) {
    await importFile(options, text);
    await expect(options.getByRole("status")).toHaveText(message);
    expect((await unbait.storage()).profile).toBe(backup);
  }
  expect(await decisions()).toEqual(before);
});

test("the first release's store opens whole", async ({ unbait }) => {
  const profile = readFileSync(new URL("../fixtures/profile-v1.json", import.meta.url), "utf8");
  await unbait.control.evaluate((text) => chrome.storage.local.set({ profile: text, backup: text }), profile);
  await unbait.stopWorker();
  expect(JSON.parse((await unbait.ask("exportData")).profile)).toEqual(JSON.parse(profile));
});
