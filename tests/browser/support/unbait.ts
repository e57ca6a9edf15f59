// The test fixture: a fresh Chromium with the extension, on a stand-in web, driven as a user would.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { extensionWorker, launch } from "../../../tools/browser.ts";
import { Web } from "../../../tools/web.ts";

export { expect };

export class Unbait {
  context;
  web;
  origin;
  control;

  static async start(web, port, profile = "", { extension = undefined, installed = false } = {}) {
    const unbait = new Unbait();
    Object.assign(unbait, { web, port, profile });
    unbait.context = await launch({ onlyPort: port, profile, extension });
    unbait.origin = `chrome-extension://${new URL((await extensionWorker(unbait.context)).url()).host}`;
    // The welcome page opens by itself, and would take the focus from a test's page.
    if (!installed) await expect.poll(() => unbait.context.pages().length, { timeout: 20_000 }).toBe(2);
    unbait.control = await unbait.screen("welcome");
    return unbait;
  }

  /** As the switch on the extensions page does, which takes a restart. */
  async allowInPrivateWindows() {
    const page = await this.context.newPage();
    await page.goto("chrome://extensions");
    await page.evaluate(
      (extensionId) => chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true }),
      new URL(this.origin).host,
    );
    await this.context.close();
    Object.assign(this, await Unbait.start(this.web, this.port, this.profile, { installed: true }));
  }

  async openPrivately(body, url) {
    this.web.serve(url, body);
    const opening = this.control.evaluate((address) => chrome.windows.create({ incognito: true, url: address }), url);
    return (await Promise.all([this.context.waitForEvent("page"), opening]))[0];
  }

  everythingStored() {
    return this.control.evaluate(async () =>
      JSON.stringify(await Promise.all(["local", "session", "sync"].map((area) => chrome.storage[area].get()))),
    );
  }

  async open(body, url = "https://news.example/") {
    this.web.serve(url, body);
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  async screen(name) {
    const page = await this.context.newPage();
    await page.goto(`${this.origin}/${name}.html`);
    return page;
  }

  /** The popup as a tab of its own, speaking of the given page. */
  async popup(page) {
    const popup = await this.context.newPage();
    await page.bringToFront();
    await popup.goto(`${this.origin}/popup.html`);
    return popup;
  }

  async ask(type, input = {}) {
    const reply = await this.control.evaluate((message) => chrome.runtime.sendMessage(message), { type, input });
    if (reply.error) throw new Error(reply.error);
    return reply.value;
  }

  block(text, more = {}) {
    return this.ask("record", { entry: { action: "block", text, ...more } });
  }

  storage() {
    return this.control.evaluate(() => chrome.storage.local.get());
  }

  async inWorker(work, argument) {
    await this.ask("status");
    return this.context.serviceWorkers().at(-1).evaluate(work, argument);
  }

  async stopWorker() {
    const session = await this.context.newCDPSession(this.control);
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    await session.detach();
  }

  /** No driver can pick from the browser's own menu, so the choice is dispatched in the worker. */
  async chooseFromMenu(page, selector, menuItemId) {
    await page.bringToFront();
    await page.click(selector, { button: "right" });
    await this.inWorker(async (id) => {
      const [tab] = await chrome.tabs.query({ active: true });
      chrome.contextMenus.onClicked.dispatch({ menuItemId: id, frameId: 0 }, tab);
    }, menuItemId);
  }

  async shortcut(page, command) {
    await page.bringToFront();
    await this.inWorker(async (name) => {
      chrome.commands.onCommand.dispatch(name, (await chrome.tabs.query({ active: true }))[0]);
    }, command);
  }

  /** What the page's top frame tells the popup. */
  async report(page) {
    await page.bringToFront();
    return this.control.evaluate(async () => {
      const port = chrome.tabs.connect((await chrome.tabs.query({ active: true }))[0].id, { frameId: 0 });
      const report = await new Promise((resolve) => {
        port.onMessage.addListener(resolve);
        port.onDisconnect.addListener(() => resolve({ error: chrome.runtime.lastError }));
      });
      port.disconnect();
      return report;
    });
  }

  /** Waits until exactly this many headlines have a verdict, so that the absence of a mark means something. */
  async expectRead(page, count) {
    await expect.poll(async () => (await this.report(page)).read).toBe(count);
  }

  async expectState(page, state) {
    await expect.poll(async () => (await this.report(page)).policy?.state).toBe(state);
  }
}

export const test = base.extend({
  // The browser's user data folder, in which a test may register the host.
  // eslint-disable-next-line no-empty-pattern
  profile: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "unbait-"));
    await use(folder);
    rmSync(folder, { recursive: true, maxRetries: 5 });
  },
  unbait: async ({ profile }, use) => {
    const web = new Web();
    const unbait = await Unbait.start(web, await web.listen(), profile);
    await use(unbait);
    await unbait.context.close();
    web.close();
  },
});

export const marked = (page) => page.locator("[data-unbait=clickbait]");
export const hidden = (page) => page.locator("[data-unbait=hidden]");

/** Our widgets are in closed shadow roots, so they are found as a screen reader finds them. */
export async function accessible(page, role, name = /./) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const found = [];
  for (const node of nodes) {
    const label = node.name?.value ?? "";
    if (node.ignored || node.role?.value !== role || !(name instanceof RegExp ? name.test(label) : label === name))
      continue;
    const box = await session.send("DOM.getBoxModel", { backendNodeId: node.backendDOMNodeId }).catch(() => undefined);
    const [left, top, , , right, bottom] = box?.model.border ?? [];
    const focused = node.properties?.some((property) => property.name === "focused" && property.value.value);
    if (box) found.push({ label, left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2, focused });
  }
  await session.detach();
  return found;
}

export async function find(page, role, name) {
  await expect
    .poll(async () => (await accessible(page, role, name)).length, { message: `${role} ${name}` })
    .toBeGreaterThan(0);
  return (await accessible(page, role, name))[0];
}

export const badgeName = (text) => `Unbait: why is “${text}” marked as clickbait?`;

export async function press(page, name) {
  const { x, y } = await find(page, "button", name);
  await page.mouse.click(x, y);
}

export async function chooseOnCard(page, text, choice) {
  await page.bringToFront();
  await press(page, badgeName(text));
  await press(page, choice);
}
