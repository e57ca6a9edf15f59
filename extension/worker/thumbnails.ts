import { type Core, CoreError } from "../lib/core";
import type { ShownPicture, Thumbnail } from "../lib/types";
import { spend } from "./budget";
import { runModel } from "./models";
import { SessionCache } from "./session-cache";

const saveDelayMs = 500;

export const thumbnails = new SessionCache<Thumbnail>("thumbnails", 2000);

async function judge(core: Core, { address, width, height }: ShownPicture): Promise<Thumbnail | undefined> {
  try {
    // The page has read its size, so an oversized picture is never decoded.
    await core.request({ type: "picture", width, height });
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    return error.code === "too_large" ? "tooLarge" : "broken";
  }
  if ((await spend(core, "picture")) !== "granted") return undefined;
  const reading = await runModel("thumbnail", address);
  if (reading !== "rateLimit") return reading;
  await spend(core, "rest");
  return undefined;
}

/** Whether it has just been judged. A recycled tile shows its last video's picture for a moment, hence the id. */
export async function readThumbnail(core: Core, video: string, picture: ShownPicture): Promise<boolean> {
  const shown = /^https:\/\/i\d?\.ytimg\.com\/vi(?:_webp)?\/([\w-]{11})\//.exec(picture.address)?.[1];
  if (shown !== video || typeof (await thumbnails.all()).get(video) === "number") return false;
  const thumbnail = await judge(core, picture);
  if (thumbnail !== undefined) await thumbnails.set(video, thumbnail, saveDelayMs);
  return typeof thumbnail === "number";
}
