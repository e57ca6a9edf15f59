import { resolve } from "node:path";
import { defineConfig } from "wxt";
import project from "../package.json";
import { variablesSheet } from "./content/while-installed";
import { youtubeHosts } from "./lib/types";

const root = resolve(import.meta.dirname, "..");
const models = [
  "headlines.weights",
  "traits.weights",
  "comments.weights",
  "packaging.weights",
  "second-stage.weights",
  "second-stage.onnx",
  "thumbnail.onnx",
];

// A site with an adapter of its own gets a script of its own, so that no other page loads it.
const youtube = youtubeHosts.map((host) => `*://${host}/*`);
const scripts = [
  { js: ["page.js"], matches: ["<all_urls>"], exclude_matches: youtube },
  { js: ["youtube.js"], matches: youtube },
];

// A public key alone. It fixes the extension's id, so that stored data outlives a move of the folder.
const key =
  "MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAuz7VFux4wT17lzHz7XBBhhEjb6NyF9RExjv8Fj6Cfey3GrkYAMhibd+4WAawxdFW0TgnqxRbK5euGJto6MIlCyPv3Jj1hbpQdfDw2Wi6utuERLRGLNxIXPTuaBS9X7VjRZmugsr3aDbMtaqp2B6jbXo5gwVHVjZ76vjziMjedTVjKSN83s7S62MLnNfgrwiE67r8OxOKGHnr+Tjl/2wb+2o62fqrrAive+bHADolSfv2a7trLXD/3eXDNRQbWAIW7wXabTkxLdqtlyVsddM0epHjE1w4v2xqJ3F1PC/JdgrV3PjF8K3yRl5rsXqSi2PzQ6r/ovPenrWJMgMaM6IwTwIDAQAB";

const gecko = {
  id: "unbait@extension",
  strict_min_version: "153.0",
  data_collection_permissions: { required: ["none"] },
};

export default defineConfig({
  outDir: resolve(root, "dist"),
  outDirTemplate: "{{browser}}",
  imports: false,
  manifestVersion: 3,
  alias: { "#core": resolve(root, "build/wasm/wasm/core.mjs") },
  hooks: {
    "build:publicAssets": ({ config }, files) => {
      if (config.browser === "firefox") files.push({ contents: variablesSheet(), relativeDest: "page.css" });
      for (const name of models) {
        files.push({ absoluteSrc: resolve(root, "models/weights", name), relativeDest: `models/${name}` });
      }
    },
  },
  vite: () => ({ worker: { format: "es" }, build: { modulePreload: false } }),
  manifest: ({ browser }) => ({
    name: "Unbait",
    description: "__MSG_description__",
    version: project.version,
    default_locale: "en",
    ...(browser === "firefox" ? { browser_specific_settings: { gecko } } : { key, minimum_chrome_version: "133" }),
    icons: { 16: "icons/16.png", 32: "icons/32.png", 48: "icons/48.png", 128: "icons/128.png" },
    permissions: [
      "storage",
      "contextMenus",
      "nativeMessaging",
      "declarativeNetRequestWithHostAccess",
      ...(browser === "firefox" ? [] : ["offscreen"]),
    ],
    host_permissions: ["<all_urls>"],
    // Declared here, since WXT's own wrapper announces itself to the page.
    content_scripts: scripts.map((script) => ({
      ...script,
      css: browser === "firefox" ? ["page.css"] : undefined,
      all_frames: true,
      match_origin_as_fallback: true,
    })),
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'" },
    commands: {
      _execute_action: { suggested_key: { default: "Alt+Shift+U" } },
      hideFocused: { suggested_key: { default: "Alt+Shift+K" }, description: "__MSG_commandHideFocused__" },
      toggleHidden: { suggested_key: { default: "Alt+Shift+H" }, description: "__MSG_commandToggleHidden__" },
      togglePause: { suggested_key: { default: "Alt+Shift+O" }, description: "__MSG_commandTogglePause__" },
    },
  }),
});
