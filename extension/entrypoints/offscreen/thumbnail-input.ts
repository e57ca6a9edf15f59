import createCore from "#core";
import { Core } from "../../worker/core";

const timeoutMs = 10_000;
const maxBytes = 10 << 20;
let core: Promise<Core> | undefined;

/** Reads the picture again, since the page's own copy would taint a canvas. */
export async function thumbnailInput(url: string): Promise<Float32Array> {
  core ??= createCore().then((module) => new Core(module, () => Promise.reject(new Error("No weights are needed"))));
  const response = await fetch(url, { credentials: "omit", redirect: "error", signal: AbortSignal.timeout(timeoutMs) });
  // A missing thumbnail is a grey picture with status 404.
  const file = response.ok ? await response.blob() : undefined;
  if (!file || file.size > maxBytes) throw new Error("The thumbnail is missing or too large");
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("No canvas");
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return (await core).scaleThumbnail(canvas.getImageData(0, 0, width, height));
}
