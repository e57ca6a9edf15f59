import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Core } from "../extension/lib/core.ts";
import { root } from "../tools/browser.ts";

const read = (path) => readFileSync(resolve(root, path));

/** The WASM core in Node, behind the interface that the worker uses. */
export async function loadCore() {
  const { default: createCore } = await import(pathToFileURL(resolve(root, "build/wasm/wasm/core.mjs")).href);
  const module = await createCore({ wasmBinary: read("build/wasm/wasm/core.wasm") });
  return new Core(module, async (name) => read(`models/weights/${name}.weights`));
}
