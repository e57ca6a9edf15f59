import { button, logo, svg, t } from "../../lib/dom";
import type { Viewers } from "../../lib/types";
import type { Item } from "../adapters/adapter";
import { InlineStyle } from "../inline-styles";
import { atSliceEnd, enqueueEach } from "../slices";
import css from "./badge.css?inline";
import { createHost } from "./host";
import { blockAround, insertionPoint, layoutAround, offsetFor } from "./placement";

// A page that keeps removing the badge gets its way, rather than a loop.
const maxInsertions = 5;

// Out of the flow and tied to the title; off the page while the title is not rendered.
const hostStyle =
  "all: initial; display: none; position: absolute; top: anchor(top, -999em); left: anchor(left, 0px); z-index: 3";

const anchorNames = new InlineStyle("anchor-name");
const badgesByHost = new WeakMap<Element, Badge>();
const badgesByBlock = new WeakMap<Element, Set<Badge>>();
const resizes = new ResizeObserver((entries) => {
  enqueueEach(
    entries.flatMap(({ target }) => [...(badgesByBlock.get(target) ?? [])]),
    (badge) => {
      badge.place();
    },
  );
});
let created = 0;

/** Removes the dead copies that a page makes when it clones a marked card. */
export function removeCopiedBadges(root: ParentNode): void {
  for (const host of root.querySelectorAll("unbait-badge")) if (!badgesByHost.has(host)) host.remove();
}

function tick(): SVGElement {
  return svg("svg", { viewBox: "0 0 20 20", class: "tick" }, svg("path", { d: "m6 10 3 3 5-6M10 1a9 9 0 1 0 .01 0" }));
}

export class Badge {
  static #arriving = new Map<Badge, string>();

  /** It says that its title is not clickbait. */
  readonly cleared: boolean;
  readonly host: HTMLElement;
  readonly button: HTMLButtonElement;
  readonly #item: Item;
  readonly #box: HTMLElement;
  readonly #point: HTMLElement;
  readonly #block: HTMLElement;
  readonly #anchorName = `--unbait-${String(++created)}`;
  #insertions = 0;
  #shown = false;
  #removed = false;

  /** Measures only; the page changes at the end of the slice. */
  constructor(item: Item, box: HTMLElement, cleared: boolean, open: (badge: Badge) => void) {
    this.cleared = cleared;
    this.#item = item;
    this.#box = box;
    this.#point = insertionPoint(item.link, item.title, box);
    this.#block = blockAround(item.title);
    const { host, root } = createHost(cleared ? "unbait-verdict" : "unbait-badge", css);
    this.host = host;
    // Inline, since an anchor's name is not seen from a shadow root's style sheet.
    host.style.cssText = `${hostStyle}; position-anchor: ${this.#anchorName}`.replace(/;|$/g, " !important;");
    this.button = button("", () => {
      open(this);
    });
    Object.assign(this.button, {
      ariaLabel: t(cleared ? "clearedLabel" : "badgeLabel", item.headline.text),
      ariaHasPopup: "dialog",
    });
    this.button.append(cleared ? tick() : logo(18));
    root.append(this.button);
    badgesByHost.set(host, this);
    this.keepAttached();
  }

  keepAttached(): void {
    if (this.host.isConnected || Badge.#arriving.has(this) || ++this.#insertions > maxInsertions) return;
    Badge.#arriving.set(this, layoutAround(this.#point));
    atSliceEnd(Badge.#insertArriving);
  }

  setFinding(finding: Viewers["finding"] | undefined): void {
    const tooltip =
      finding === "misleading" ? "verdictMisleading" : finding === "content" ? "verdictHyped" : "badgeTooltip";
    this.button.className = finding ?? "";
    this.button.title = t(this.cleared ? "verdictFine" : tooltip);
  }

  /** Until this is called it takes no part in layout, which keeps long pages cheap. */
  show(): void {
    if (this.#shown) return;
    this.#shown = true;
    const badges = badgesByBlock.get(this.#block) ?? new Set();
    badgesByBlock.set(this.#block, badges.add(this));
    resizes.observe(this.#block);
    this.place();
  }

  place(): void {
    if (!this.#shown || this.#removed) return;
    const { x, y } = offsetFor(this.#item.title, this.#point, this.#box);
    // Showing it calls for a layout, which the next slice would force if this did not wait for the frame's own.
    window.requestAnimationFrame(() => {
      if (this.#removed) return;
      anchorNames.set(this.#item.title, this.#anchorName);
      this.button.style.translate = `${String(x)}px ${String(y)}px`;
      this.host.style.setProperty("display", "block", "important");
    });
  }

  remove(): void {
    this.#removed = true;
    Badge.#arriving.delete(this);
    this.host.remove();
    anchorNames.restore(this.#item.title);
    const badges = badgesByBlock.get(this.#block);
    if (badges?.delete(this) && badges.size === 0) resizes.unobserve(this.#block);
  }

  /** Next to the link is best for the keyboard. Where that moves anything, other places are tried before a paint. */
  static readonly #insertArriving = (): void => {
    let arriving = [...Badge.#arriving];
    Badge.#arriving.clear();
    const places = [
      (badge: Badge) => {
        badge.#point.after(badge.host);
      },
      (badge: Badge) => {
        badge.#point.parentNode?.append(badge.host);
      },
      (badge: Badge) => {
        badge.#point.append(badge.host);
      },
    ];
    for (const insert of places) {
      for (const [badge] of arriving) insert(badge);
      if (insert !== places.at(-1))
        arriving = arriving.filter(([badge, before]) => layoutAround(badge.#point) !== before);
    }
  };
}
