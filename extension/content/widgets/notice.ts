import { button, fill, h, logo, t } from "../../lib/dom";
import { createHost, isOnDarkPage } from "./host";
import css from "./panel.css?inline";

const messageMs = 15_000;

/** The quiet strip in the corner: how many are hidden, and the last action with its undo. */
export class Notice {
  readonly #host: HTMLElement;
  readonly #count = h("span");
  readonly #toggle: HTMLButtonElement;
  readonly #message = h("span", { role: "status" });
  readonly #undo = button(t("undo"), () => this.#onUndo?.(), "plain");
  readonly #panel = h("div", {
    className: "panel notice",
    popover: "manual",
    role: "region",
    ariaLabel: "Unbait",
    dir: "ltr",
  });
  #onUndo?: () => void;
  #timer?: number;

  constructor(toggleHidden: () => void) {
    const { host, root } = createHost("unbait-notice", css);
    this.#host = host;
    this.#toggle = button("", toggleHidden, "plain");
    this.#count.hidden = this.#toggle.hidden = this.#message.hidden = this.#undo.hidden = true;
    // The count comes last, since it arrives late and must not move the undo from under the pointer.
    root.append(fill(this.#panel, logo(16), this.#message, this.#undo, this.#count, this.#toggle));
  }

  setHidden(count: number, revealed: boolean): void {
    this.#count.hidden = this.#toggle.hidden = count === 0;
    this.#count.textContent = t(revealed ? "noticeRevealed" : "noticeHidden", count);
    this.#toggle.textContent = t(revealed ? "hideAgain" : "show");
    this.#update();
  }

  /** With an undo, that takes the focus: what had it is about to go. */
  say(message: string, onUndo?: () => void): void {
    this.#onUndo = onUndo;
    this.#message.hidden = message === "";
    this.#undo.hidden = !onUndo;
    this.#update();
    this.#message.textContent = message;
    if (onUndo) this.#undo.focus({ preventScroll: true });
    window.clearTimeout(this.#timer);
    if (message)
      this.#timer = window.setTimeout(() => {
        this.say("");
      }, messageMs);
  }

  remove(): void {
    this.#host.remove();
  }

  #update(): void {
    if (this.#count.hidden && this.#message.hidden) {
      this.#host.remove();
    } else if (!this.#host.isConnected) {
      this.#panel.classList.toggle("dark", isOnDarkPage(document.body));
      document.documentElement.append(this.#host);
      this.#panel.showPopover();
    }
  }
}
