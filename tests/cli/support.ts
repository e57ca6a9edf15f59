import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import { root } from "../../tools/browser.ts";

export const program = resolve(root, "dist/host/bin/unbait");

export function unbait(args, input = "") {
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const lines = stdout.split("\n").slice(0, -1);
  return { status, stdout, stderr, lines, json: () => lines.map((line) => JSON.parse(line)) };
}

export function file(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** A native messaging frame. */
export function frame(message) {
  const body = Buffer.from(typeof message === "string" ? message : JSON.stringify(message));
  return Buffer.concat([Buffer.from(Uint32Array.of(body.length).buffer), body]);
}
