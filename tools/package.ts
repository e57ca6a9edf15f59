// ./dev package: turns the builds in dist into the archives in dist/release.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import project from "../package.json" with { type: "json" };
import { root } from "./browser.ts";
import { addLicences, packagesBehind } from "./licences.ts";

const release = join(root, "dist/release");
const staging = join(root, "build/package");
const inTheCore = ["icu", "libboost-headers", "nlohmann_json"];

function stage(build: string, name: string): string {
  const folder = join(staging, name);
  cpSync(join(root, "dist", build), folder, { recursive: true, verbatimSymlinks: true });
  return folder;
}

function archive(name: string, folder: string): void {
  const path = join(release, name);
  const format = name.endsWith(".zip") ? ["cf", path, "--format=zip"] : ["czf", path];
  execFileSync("cmake", ["-E", "tar", ...format, "--", ...readdirSync(folder)], { cwd: folder });
  console.log(`${path} (${(statSync(path).size / 1e6).toFixed(1)} MB)`);
}

function packageExtension(browser: string): string {
  const folder = stage(browser, browser);
  addLicences(folder, [...inTheCore, "emscripten", "onnxruntime-cpp"]);
  archive(`unbait-${project.version}-${browser}.zip`, folder);
  return folder;
}

/** The store refuses a manifest that fixes its own id. */
function packageForStore(folder: string): void {
  const path = join(folder, "manifest.json");
  writeFileSync(path, JSON.stringify({ ...(JSON.parse(readFileSync(path, "utf8")) as object), key: undefined }));
  archive(`unbait-${project.version}-chrome-store.zip`, folder);
}

function packageHost(): void {
  const folder = stage("host", "host/unbait");
  const libraries = join(folder, "lib");
  addLicences(folder, [...inTheCore, "cli11", "ca-certificates", ...packagesBehind(libraries)]);
  const programs = [join(folder, "bin/unbait"), ...readdirSync(libraries).map((name) => join(libraries, name))];
  execFileSync("strip", ["--strip-unneeded", ...programs]);
  archive(`unbait-${project.version}-host-${process.platform}-${process.arch}.tar.gz`, join(staging, "host"));
}

for (const folder of [release, staging]) rmSync(folder, { recursive: true, force: true });
mkdirSync(release);
packageForStore(packageExtension("chrome"));
packageExtension("firefox");
packageHost();
