import { type Child, fill, h, logo } from "../../lib/dom";
import { createHost, isOnDarkPage } from "./host";
import css from "./panel.css?inline";

const margin = 8;

/** The panel that opens from a badge. It never holds the user's history, so the page has none to find in it. */
export class Card {
  static #open?: Card;

  readonly #host: HTMLElement;
  readonly #panel = h("div", {
    className: "panel card",
    popover: "auto",
    role: "dialog",
    ariaLabel: "Unbait",
    tabIndex: -1,
    dir: "ltr",
  });
  readonly #opener: HTMLElement;
  readonly #listening = new AbortController();

  /** `title` is the part of the page that it speaks of. */
  constructor(opener: HTMLElement, title: HTMLElement) {
    Card.close();
    Card.#open = this;
    this.#opener = opener;
    const { host, root } = createHost("unbait-card", css);
    this.#host = host;
    root.append(this.#panel);
    this.#panel.classList.toggle("dark", isOnDarkPage(title));
    // Outside an open modal dialog it would be inert.
    (title.closest("dialog") ?? document.documentElement).append(host);
    const { signal } = this.#listening;
    this.#panel.addEventListener(
      "toggle",
      ({ newState }) => {
        if (newState === "closed") Card.close(opener);
      },
      { signal },
    );
    for (const type of ["scroll", "resize"])
      addEventListener(
        type,
        () => {
          this.#place();
        },
        { signal, capture: true, passive: true },
      );
  }

  /** Closes whichever card is open, or only one that was opened from `opener`. */
  static close(opener?: HTMLElement): void {
    const card = Card.#open;
    if (!card || (opener && opener !== card.#opener)) return;
    Card.#open = undefined;
    card.#listening.abort();
    if (document.activeElement === card.#host) card.#opener.focus({ preventScroll: true });
    card.#host.remove();
  }

  show(heading: string, ...content: Child[]): void {
    if (Card.#open !== this) return;
    fill(this.#panel, h("h2", {}, logo(20), heading), ...content);
    this.#panel.togglePopover(true);
    this.#place();
    this.#panel.focus({ preventScroll: true });
  }

  #place(): void {
    const opener = this.#opener.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.#panel;
    const within = (wanted: number, room: number): string =>
      `${String(Math.max(margin, Math.min(wanted, room - margin)))}px`;
    const below = opener.bottom + 4;
    style.left = within(opener.left - 16, (visualViewport?.width ?? innerWidth) - width);
    style.top = within(below + height + margin > innerHeight ? opener.top - height - 4 : below, innerHeight - height);
  }
}
