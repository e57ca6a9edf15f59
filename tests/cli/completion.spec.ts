import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { program } from "./support.ts";

/** What bash offers after these words. */
function offered(...words) {
  const script =
    'source <("$1" completion bash); COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _unbait "$1"; echo "${COMPREPLY[*]}"';
  return execFileSync("bash", ["-c", script, "bash", program, ...words], { encoding: "utf8" }).trim();
}

test("bash completes commands, options and their choices, and leaves files to itself", () => {
  expect(offered("he")).toBe("headlines");
  expect(offered("--v")).toBe("--version");
  expect(offered("headlines", "--f")).toBe("--fast --format");
  expect(offered("videos", "--method", "")).toBe("default ovcp baitradar");
  expect(offered("completion", "")).toBe("bash zsh fish");
  expect(offered("headlines", "--fast", "")).toBe("");
  expect(offered("nonsense", "--")).toBe("");
});
