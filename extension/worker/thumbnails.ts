// The thumbnail model's logit for each video seen. That amounts to a browsing history, so it lives in session storage.

import { spend } from "./budget";
import type { Core } from "./core";
import { runModel } from "./models";

const cacheSize = 2000;
const saveDelayMs = 500;

let loaded: Promise<Map<string, number>> | undefined;
let saving: ReturnType<typeof setTimeout> | undefined;

export function knownThumbnails(): Promise<Map<string, number>> {
  loaded ??= chrome.storage.session
    .get<{ thumbnails?: [string, number][] }>("thumbnails")
    .then(({ thumbnails }) => new Map(thumbnails));
  return loaded;
}

export async function eraseThumbnails(): Promise<void> {
  (await knownThumbnails()).clear();
  await chrome.storage.session.remove("thumbnails");
}

/** Whether it has just been read. A recycled tile shows its last video's picture for a moment, hence the id. */
export async function readThumbnail(core: Core, video: string, picture: string): Promise<boolean> {
  const known = await knownThumbnails();
  const shown = /^https:\/\/i\d?\.ytimg\.com\/vi(?:_webp)?\/([\w-]{11})\//.exec(picture)?.[1];
  if (known.has(video) || shown !== video || (await spend(core, "picture")) !== "granted") return false;
  const [[logit] = []] = await runModel({ picture }).catch(() => []);
  if (logit === undefined) return false;
  known.set(video, logit);
  for (const oldest of known.keys().take(Math.max(known.size - cacheSize, 0))) known.delete(oldest);
  clearTimeout(saving);
  saving = setTimeout(() => void chrome.storage.session.set({ thumbnails: [...known] }), saveDelayMs);
  return true;
}
