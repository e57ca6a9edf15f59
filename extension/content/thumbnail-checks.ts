import { ask } from "../lib/messages";
import type { Policy } from "../lib/types";
import type { Adapter } from "./adapters/adapter";

/** Has the worker judge a tile's picture once it is on screen and loaded. */
export class ThumbnailChecks {
  policy?: Policy;
  readonly #adapter: Adapter;
  readonly #checked: (unit: HTMLElement) => void;
  readonly #visibility = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.#check(target as HTMLElement);
  });
  readonly #onLoad = ({ currentTarget }: Event): void => this.watch(currentTarget as HTMLElement);

  constructor(adapter: Adapter, checked: (unit: HTMLElement) => void) {
    this.#adapter = adapter;
    this.#checked = checked;
  }

  watch(unit: HTMLElement): void {
    this.#visibility.observe(unit);
    // YouTube sets a picture late, and sets another when it recycles the tile.
    unit.addEventListener("load", this.#onLoad, true);
  }

  #check(unit: HTMLElement): void {
    this.#visibility.unobserve(unit);
    const image = unit.querySelector<HTMLImageElement>("img[src*='ytimg.com/vi']");
    const video = image?.complete && image.naturalWidth > 0 && this.#adapter.read(unit)?.headline.video;
    if (!video || !this.policy?.checksVideos) return;
    ask("readThumbnail", { video, picture: image.currentSrc }).then(
      (read) => read && this.#checked(unit),
      () => undefined,
    );
  }
}
