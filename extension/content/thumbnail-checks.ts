import { ask } from "../lib/messages";
import type { CheckContext, Checks } from "./checks";
import type { Question } from "./judging";

/** Has the worker judge a tile's picture once it is on screen and loaded. */
export class ThumbnailChecks implements Checks {
  readonly #context: CheckContext;
  readonly #visibility = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) this.#check(target as HTMLElement);
  });
  readonly #onLoad = ({ currentTarget }: Event): void => this.#watch(currentTarget as HTMLElement);

  constructor(context: CheckContext) {
    this.#context = context;
  }

  judged({ unit, item, again }: Question): void {
    if (this.#context.policy()?.checksVideos && !again && !item.watching) this.#watch(unit);
  }

  #watch(unit: HTMLElement): void {
    this.#visibility.observe(unit);
    // YouTube sets a picture late, and sets another when it recycles the tile.
    for (const type of ["load", "error"]) unit.addEventListener(type, this.#onLoad, true);
  }

  #check(unit: HTMLElement): void {
    this.#visibility.unobserve(unit);
    const image = unit.querySelector<HTMLImageElement>("img[src*='ytimg.com/vi']");
    const video = image?.complete && this.#context.adapter.read(unit)?.headline.video;
    if (!video || !this.#context.policy()?.checksVideos) return;
    const picture = { address: image.currentSrc, width: image.naturalWidth, height: image.naturalHeight };
    ask("readThumbnail", { video, picture }).then(
      // A thumbnail can only add a mark.
      (read) => read && !unit.querySelector("[data-unbait]") && this.#context.checked(unit),
      () => undefined,
    );
  }
}
