import { button, h, t } from "../lib/dom";
import { ask, messageOf } from "../lib/messages";
import { type CardPart, type Entry, entryFor, type Evidence } from "../lib/types";
import { type Adapter, cleanText, type Item } from "./adapters/adapter";
import { itemOf, textOf } from "./adapters/generic";
import { storyOf, targetOf, videoIdOf } from "./adapters/links";
import type { Marks } from "./marks";
import { Card } from "./widgets/card";
import { isOurs } from "./widgets/host";
import type { Notice } from "./widgets/notice";

function linkOf(event: Event): HTMLAnchorElement | undefined {
  const path = event.composedPath();
  const onBadge = path[0] instanceof Element && isOurs(path[0]);
  return event.isTrusted && !onBadge ? path.find((node) => node instanceof HTMLAnchorElement) : undefined;
}

function focused(root: DocumentOrShadowRoot = document): Element | null {
  const element = root.activeElement;
  return element?.shadowRoot?.activeElement ? focused(element.shadowRoot) : element;
}

/** What the user does on the page. Only the browser's own events count, so the page cannot forge any of it. */
export class Actions {
  readonly #adapter: Adapter;
  readonly #marks: Marks;
  readonly #notice: () => Notice;
  readonly #checked: (unit: HTMLElement) => void;
  #menuLink?: HTMLAnchorElement;

  constructor(adapter: Adapter, marks: Marks, notice: () => Notice, checked: (unit: HTMLElement) => void) {
    this.#adapter = adapter;
    this.#marks = marks;
    this.#notice = notice;
    this.#checked = checked;
  }

  listen(): void {
    const onPress = (event: MouseEvent): void => {
      const link = linkOf(event);
      if (event.type === "contextmenu") this.#menuLink = link;
      else if (event.button > 1) return;
      if (link) this.#noteOpening(link, event.type !== "contextmenu");
    };
    for (const type of ["click", "auxclick", "contextmenu"] as const)
      addEventListener(type, onPress, { capture: true, passive: true });
  }

  openCard(opener: HTMLElement, item: Item): Promise<void> {
    return this.#showVerdict(new Card(opener, item.title), item);
  }

  async #showVerdict(card: Card, item: Item, fetched?: Evidence): Promise<void> {
    const { headline, title } = item;
    const checkVideo = async (): Promise<void> => {
      card.show(t("viewersChecking"), h("p", { dir: "auto" }, headline.text));
      const evidence = await ask("checkVideo", { video: headline.video ?? "", unasked: false }).catch(() => ({}));
      this.#checked(title.closest(this.#adapter.units) ?? title);
      await this.#showVerdict(card, item, evidence);
    };
    const render = (part: CardPart): Node | string => {
      if (typeof part === "string") return part;
      if ("tag" in part) return h(part.tag, part.properties, ...part.children.map(render));
      const { label, does, className } = part;
      return button(label, does === "checkVideo" ? checkVideo : () => this.#record(does, title), className);
    };
    try {
      const { heading, parts } = await ask("card", { headline, fetched });
      card.show(heading, ...parts.map(render));
    } catch (error) {
      card.show(t("failed"), h("p", {}, messageOf(error)));
    }
  }

  hideFocused(): void {
    const element = document.hasFocus() ? focused() : null;
    const item = element && this.#marks.around(element)?.item;
    if (item) void this.#record(entryFor(item.headline, "block"), item.title);
  }

  async useMenuLink(command: "checkLink" | "reportLink"): Promise<void> {
    const link = this.#menuLink;
    const url = link && targetOf(link.href);
    if (!link || !url) return;
    const unit = link.closest<HTMLElement>(this.#adapter.units);
    const block = textOf(link) ?? { element: link, text: cleanText(link.textContent) };
    const item = (unit && this.#adapter.read(unit)) ?? itemOf(link, url, block);
    if (!item.headline.text) await this.#offerToRead(link, url);
    else if (command === "checkLink") await this.openCard(link, item);
    else await this.#record(entryFor(item.headline, "report"), link);
  }

  async #offerToRead(link: HTMLAnchorElement, url: URL): Promise<void> {
    const card = new Card(link, link);
    const address = h("p", { className: "quiet" }, url.href);
    const read = async (): Promise<void> => {
      try {
        const text = cleanText(
          new DOMParser().parseFromString(await ask("readPageStart", { url: url.href }), "text/html").title,
        );
        if (!text) throw new Error(t("cardNoTitle"));
        await this.openCard(link, itemOf(link, url, { element: link, text }));
      } catch (error) {
        card.show(t("cardCouldNotRead"), h("p", {}, messageOf(error)), address);
      }
    };
    const allowed = await ask("mayReadPage", { url: url.href });
    const offer = allowed && h("div", { className: "row" }, button(t("cardRead"), read, "primary"));
    card.show(t("cardNoText"), h("p", {}, t(allowed ? "cardOfferToRead" : "cardWillNotRead")), address, offer);
  }

  #noteOpening(link: HTMLAnchorElement, certain: boolean): void {
    const item = this.#marks.around(link)?.item;
    if (!item) return;
    const { video } = item.headline;
    const sameStory = item.link instanceof HTMLAnchorElement && storyOf(link) === storyOf(item.link);
    if (!sameStory && (!video || video !== videoIdOf(targetOf(link.href)))) return;
    const url = targetOf(link.href)?.href ?? link.href;
    ask("opened", { entry: entryFor(item.headline, "click"), url, certain }).catch(() => undefined);
  }

  async #record(entry: Entry, place: HTMLElement): Promise<void> {
    Card.close();
    const attempt = async (work: () => Promise<void>): Promise<void> => {
      await work().catch((error: unknown) => {
        this.#notice().say(t("notSaved", messageOf(error)));
      });
    };
    await attempt(async () => {
      const patch = await ask("record", { entry });
      const undo = async (): Promise<void> => {
        await ask("patch", { patch });
        this.#notice().say("");
        focusWhenBack(place.closest("a") ?? place);
      };
      this.#notice().say(t(entry.action === "block" ? "savedBlock" : "saved"), () => void attempt(undo));
    });
  }
}

function focusWhenBack(element: HTMLElement): void {
  const watch = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watch.disconnect();
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  });
  watch.observe(element);
}
