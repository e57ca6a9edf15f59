import { ask } from "../lib/messages";
import type { Item } from "./adapters/adapter";
import type { CheckContext, Checks } from "./checks";
import type { Question } from "./judging";

// Long enough that passing over a tile costs none of the budget.
const restMs = 700;

/** On YouTube, has viewers' comments checked for the video being watched and for tiles that the user dwells on. */
export class VideoChecks implements Checks {
  readonly #context: CheckContext;
  readonly #asked = new WeakMap<HTMLElement, string>();
  readonly #ahead = new Set<HTMLElement>();
  readonly #visibility = new IntersectionObserver((entries) => {
    const wasIdle = this.#ahead.size === 0;
    for (const { target, isIntersecting } of entries)
      this.#ahead[isIntersecting ? "add" : "delete"](target as HTMLElement);
    if (wasIdle) void this.#checkAhead();
  });
  #resting?: { unit: HTMLElement; timer: number };

  constructor(context: CheckContext) {
    this.#context = context;
    const onArrival = ({ isTrusted, target }: Event): void => {
      const unit =
        isTrusted && target instanceof Element ? target.closest<HTMLElement>(this.#context.adapter.units) : null;
      if (unit === this.#resting?.unit) return;
      window.clearTimeout(this.#resting?.timer);
      this.#resting = unit ? { unit, timer: window.setTimeout(() => void this.#check(unit), restMs) } : undefined;
    };
    for (const type of ["pointerover", "focusin"]) addEventListener(type, onArrival, { capture: true, passive: true });
    document.documentElement.addEventListener("pointerleave", onArrival);
  }

  judged({ unit, item }: Question): void {
    if (item.watching) void this.#check(unit, item);
    else if (this.#context.policy()?.checksAhead) this.#visibility.observe(unit);
  }

  // One at a time, and a set's loop also visits what is added meanwhile.
  async #checkAhead(): Promise<void> {
    for (const unit of this.#ahead) {
      this.#visibility.unobserve(unit);
      if (this.#context.policy()?.checksAhead) await this.#check(unit);
      this.#ahead.delete(unit);
    }
  }

  async #check(unit: HTMLElement, item: Item | undefined = this.#context.adapter.read(unit)): Promise<void> {
    const video = item?.headline.video;
    if (!video || !this.#context.policy()?.checksVideos || this.#asked.get(unit) === video) return;
    this.#asked.set(unit, video);
    const evidence = await ask("checkVideo", { video, unasked: true }).catch(() => undefined);
    if (evidence?.viewers) this.#context.checked(unit);
  }
}
