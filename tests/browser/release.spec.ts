// The archives of ./dev package, unpacked away from the checkout.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/browser.ts";
import { Web } from "../../tools/web.ts";
import { bait, html, list, sober, videoId } from "./support/pages.ts";
import { expect, marked, test, Unbait } from "./support/unbait.ts";
import { misleading, standInForYouTube } from "./support/youtube.ts";

const release = join(root, "dist/release");
const archive = (ending) =>
  join(
    release,
    readdirSync(release).find((name) => name.endsWith(ending)),
  );

function unpack(ending, folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("cmake", ["-E", "tar", "xf", archive(ending)], { cwd: folder });
  return folder;
}

test("the store's archive and the host's do the main job from a folder with a space", async ({ profile }) => {
  const extension = unpack("chrome-store.zip", join(profile, "my extension"));
  const host = join(unpack(".tar.gz", join(profile, "my host")), "unbait");
  const run = (...args) => execFileSync(join(host, "bin/unbait"), args, { env: {}, encoding: "utf8" });
  expect(JSON.parse(readFileSync(join(extension, "manifest.json"), "utf8"))).not.toHaveProperty("key");
  expect(execFileSync("ldd", [join(host, "bin/unbait")], { encoding: "utf8" })).not.toContain(root);
  for (const name of ["icu", "onnxruntime-cpp", "libcurl", "libstdcxx", "models"])
    expect(readdirSync(join(host, "licences", name))).not.toEqual([]);
  expect(existsSync(join(extension, "licences/onnxruntime-cpp/LICENSE"))).toBe(true);

  const web = new Web();
  const unbait = await Unbait.start(web, await web.listen(), profile, { extension });
  await expect(marked(await unbait.open(html(list([bait[0], sober[0]]))))).toHaveText([bait[0]]);

  const command = await (await unbait.screen("options")).getByText("unbait install").textContent();
  const id = command.split(" ").slice(2);
  run("install", "--user-data-dir", profile);
  expect(() => run("doctor", "--user-data-dir", profile, ...id)).toThrow();
  run("install", "--user-data-dir", profile, ...id);
  expect(run("doctor", "--user-data-dir", profile)).toContain("registered");
  standInForYouTube(web, { [videoId(1)]: misleading });
  const evidence = await unbait.ask("checkVideo", { video: videoId(1), unasked: false });
  expect(evidence).toMatchObject({ byHost: true, viewers: { finding: "misleading" } });
  await unbait.context.close();
  web.close();
});

for (const browser of ["chrome", "firefox"]) {
  test(`the ${browser} archive is within its sizes, and asks for no permission that it does not use`, ({ profile }) => {
    const folder = unpack(`${browser}.zip`, profile);
    expect(statSync(archive(`${browser}.zip`)).size).toBeLessThan(30e6);
    for (const script of ["page.js", "youtube.js"]) expect(statSync(join(folder, script)).size).toBeLessThan(40e3);
    const calls = {
      nativeMessaging: "runtime.connectNative",
      declarativeNetRequestWithHostAccess: "declarativeNetRequest",
    };
    const worker = readFileSync(join(folder, "background.js"), "utf8");
    const { permissions } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
    expect(permissions.filter((name) => !worker.includes(`chrome.${calls[name] ?? name}`))).toEqual([]);
  });
}
