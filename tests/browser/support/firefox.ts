// The test fixture for real Firefox, with a home folder of its own and every host name leading to the stand-in.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { root } from "../../../tools/browser.ts";
import { Web } from "../../../tools/web.ts";

const uuid = "5b1c7a52-0d0e-4c5a-9f57-3f6f4f0a7e11";

async function startFirefox(home) {
  mkdirSync(join(home, ".mozilla"), { recursive: true });
  const web = new Web();
  const port = await web.listen();
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.UNBAIT_FIREFOX,
    acceptInsecureCerts: true,
    args: ["--remote-allow-system-access"],
    env: { PATH: process.env.PATH, HOME: home },
    defaultViewport: { width: 1200, height: 760 },
    extraPrefsFirefox: {
      "network.dns.forceResolve": "127.0.0.1",
      "network.socket.forcePort": `443=${port};80=${port}`,
      "network.proxy.type": 0,
      "network.trr.mode": 5,
      "extensions.webextensions.uuids": JSON.stringify({ "unbait@extension": uuid }),
    },
  });
  const id = await browser.installExtension(join(root, "dist/firefox"));
  // The welcome page opens by itself, and would take the focus from a test's page.
  await expect.poll(async () => (await browser.pages()).length, { timeout: 20_000 }).toBe(2);
  return {
    web,
    home,
    async open(body, url = "https://news.example/") {
      web.serve(url, body);
      const page = await browser.newPage();
      await page.goto(url);
      return page;
    },
    async screen(name) {
      const page = await browser.newPage();
      // The driver hears of no load in an extension's page.
      await page.goto(`moz-extension://${uuid}/${name}.html`, { timeout: 1000 }).catch(() => undefined);
      await page.waitForSelector("main");
      return page;
    },
    uninstall: () => browser.uninstallExtension(id),
    async close() {
      await browser.close();
      web.close();
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  firefox: async ({}, use, info) => {
    const firefox = await startFirefox(info.outputPath("home"));
    await use(firefox);
    await firefox.close();
  },
});

export const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.trim()));
