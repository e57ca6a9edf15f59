import createCore from "#core";
import { Core, CoreError } from "../lib/core";
import type { ThumbnailFault } from "../lib/types";

const timeoutMs = 10_000;
const maxBytes = 10 << 20;
let core: Promise<Core> | undefined;

async function readWithinLimit(body: NonNullable<Response["body"]>): Promise<Blob> {
  const parts = [];
  let size = 0;
  for await (const part of body) {
    if ((size += part.length) > maxBytes) throw new CoreError("too_large", "The thumbnail is over 10 MB");
    parts.push(part);
  }
  return new Blob(parts);
}

async function decodeAndScale(file: Blob): Promise<Float32Array> {
  core ??= createCore().then((module) => new Core(module, () => Promise.reject(new Error("No weights are needed"))));
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("No canvas");
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return (await core).scaleThumbnail(canvas.getImageData(0, 0, width, height));
}

/** Reads the picture again, since the page's own copy would taint a canvas. */
export async function thumbnailInput(address: string): Promise<Float32Array | ThumbnailFault | "rateLimit"> {
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const { status, body } = await fetch(address, { credentials: "omit", redirect: "error", signal });
    if (status === 429) return "rateLimit";
    // A missing thumbnail is a grey picture with status 404.
    return status === 200 && body ? await decodeAndScale(await readWithinLimit(body)) : "broken";
  } catch (error) {
    return error instanceof CoreError && error.code === "too_large" ? "tooLarge" : "broken";
  }
}
