// The saved pages that lie beside the checkout, where there are any.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { root } from "./browser.ts";

export const dataFolder = process.env.UNBAIT_DATA ?? resolve(root, "../shared/data");
export const hasRecordings = existsSync(resolve(dataFolder, "pages"));

export function recording(folder: string, name: string, type = "html"): string {
  return gunzipSync(readFileSync(resolve(dataFolder, folder, `${name}.${type}.gz`))).toString();
}

export function recordingNames(folder: string): string[] {
  const files = hasRecordings ? readdirSync(resolve(dataFolder, folder)) : [];
  return files.filter((file) => file.endsWith(".html.gz")).map((file) => file.replace(".html.gz", ""));
}
