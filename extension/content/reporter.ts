import { ask } from "../lib/messages";
import type { Counts, FrameReport } from "../lib/types";

const delayMs = 100;
const nothing = { marked: 0, hidden: 0 };

export interface Reported {
  /** Nothing if there is no longer anyone to tell. */
  counts(): Counts | undefined;
  details(): Omit<FrameReport, "frame" | "top">;
}

/** Keeps the toolbar's count, and any open popup, abreast of this frame. */
export class Reporter {
  readonly #frame = Math.random();
  readonly #source: Reported;
  readonly #popups = new Set<chrome.runtime.Port>();
  #sent: Counts = nothing;
  #due = false;

  constructor(source: Reported) {
    this.#source = source;
  }

  listen(): void {
    chrome.runtime.onConnect.addListener((popup) => {
      this.#popups.add(popup);
      popup.onDisconnect.addListener(() => this.#popups.delete(popup));
      this.#report();
    });
    if (window !== top) addEventListener("pagehide", () => this.#update(nothing));
  }

  changed(): void {
    if (this.#due) return;
    this.#due = true;
    window.setTimeout(() => {
      this.#due = false;
      this.#report();
    }, delayMs);
  }

  /** For what only a popup shows. */
  detailsChanged(): void {
    if (this.#popups.size > 0) this.changed();
  }

  recount(): void {
    if (this.#sent.marked + this.#sent.hidden > 0) this.#send(this.#sent, nothing);
  }

  #report(): void {
    const counts = this.#source.counts();
    if (!counts) return;
    this.#update(counts);
    for (const popup of this.#popups)
      popup.postMessage({ frame: this.#frame, top: window === top, ...this.#source.details() });
  }

  #update(now: Counts): void {
    const { marked, hidden } = this.#sent;
    if (now.marked === marked && now.hidden === hidden) return;
    this.#sent = now;
    this.#send(now, { marked: Math.max(now.marked - marked, 0), hidden: Math.max(now.hidden - hidden, 0) });
  }

  #send(now: Counts, added: Counts): void {
    ask("counts", { now, added }).catch(() => undefined);
  }
}
