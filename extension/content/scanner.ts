import type { Adapter } from "./adapters/adapter";
import { enqueue, enqueueEach } from "./slices";
import { isOurs } from "./widgets/host";

/** How far outside the viewport an item still counts as near it. */
export const nearViewport: IntersectionObserverInit = { rootMargin: "100%" };

const watched: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["href", "title", "aria-label", "alt", "video-id"],
};
// A custom element gets its shadow root when its script arrives, and nothing announces that.
const upgradeWaitsMs = [100, 400, 1500, 5000];
const quickRecords = 50;
// Looking at every element for a shadow root is a large part of a scan. These cannot have one, or are runs of text.
const possibleHosts =
  ":not(a, li, ul, img, td, tr, br, b, i, em, strong, button, time, picture, source, option, script, link, meta, svg, path, g, use, :is(span, p):not(:empty))";

export interface ScanListener {
  /** The unit is rendered, and is new or has changed. Units added together share a wave. */
  found(unit: HTMLElement, near: boolean, wave: number): void;
  changed(unit: HTMLElement): void;
  added(root: ParentNode): void;
  removed(): void;
}

/** False for a bare leaf, such as the text of a clock, which is most of what a busy page changes. */
function mayMatter(node: Node): node is Element {
  return (
    node instanceof Element &&
    (node.childElementCount > 0 || node.shadowRoot !== null || /^(a|input)$|-/.test(node.localName))
  );
}

/** Finds an adapter's units as they appear and change, those near the viewport first. Idle while the page is. */
export class Scanner {
  readonly #mutations = new MutationObserver((records) => {
    const visit = (record: MutationRecord): void => {
      this.#onMutation(record, wave);
    };
    const wave = ++this.#wave;
    if (records.length <= quickRecords) records.forEach(visit);
    else enqueueEach(records, visit);
  });
  // It says where a unit is once the browser has laid the page out; asking ourselves would force that.
  readonly #positions = new IntersectionObserver((entries) => {
    enqueueEach(entries, (entry) => {
      if (entry.isIntersecting) this.#onPosition(entry);
    });
    enqueueEach(
      entries,
      (entry) => {
        if (!entry.isIntersecting) this.#onPosition(entry);
      },
      "later",
    );
  }, nearViewport);
  readonly #adapter: Adapter;
  readonly #listener: ScanListener;
  #waves = new WeakMap<Element, number>();
  #awaitingUpgrade: Element[] = [];
  #wave = 0;
  #running = false;

  constructor(adapter: Adapter, listener: ScanListener) {
    this.#adapter = adapter;
    this.#listener = listener;
  }

  /** Reports every unit again, and from then on what changes. */
  scan(): void {
    this.#running = true;
    this.#waves = new WeakMap();
    this.#watch(document, ++this.#wave);
  }

  stop(): void {
    this.#running = false;
    this.#mutations.disconnect();
    this.#positions.disconnect();
  }

  #watch(root: Document | ShadowRoot, wave: number): void {
    this.#mutations.observe(root, watched);
    enqueue(this.#search(root, wave));
  }

  #onMutation({ target, type, addedNodes, removedNodes }: MutationRecord, wave: number): void {
    let onlyOurs = type === "childList";
    for (const node of addedNodes) {
      if (isOurs(node)) continue;
      onlyOurs = false;
      if (mayMatter(node)) enqueue(this.#search(node, wave));
    }
    for (const node of removedNodes) {
      if (!isOurs(node)) onlyOurs = false;
      if (mayMatter(node)) this.#listener.removed();
    }
    const element = target instanceof Element ? target : target.parentElement;
    // A link that has just lost its address no longer matches, yet must lose its mark.
    const unit = element && this.#waves.has(element) ? element : element?.closest(this.#adapter.units);
    if (onlyOurs || !(unit instanceof HTMLElement)) return;
    this.#listener.changed(unit);
    this.#locate(unit, wave);
  }

  *#search(root: ParentNode, wave: number): Generator<undefined> {
    if (!this.#running || !root.isConnected) return;
    const { units, usesShadowRoots } = this.#adapter;
    this.#listener.added(root);
    if (root instanceof Element && root.matches(units)) this.#locate(root, wave);
    for (const unit of root.querySelectorAll(units)) {
      this.#locate(unit, wave);
      yield;
    }
    if (!usesShadowRoots) return;
    if (root instanceof Element) this.#enterShadow(root, wave);
    let seen = 0;
    for (const element of root.querySelectorAll(possibleHosts)) {
      this.#enterShadow(element, wave);
      if (++seen % 64 === 0) yield;
    }
  }

  #enterShadow(element: Element, wave: number): void {
    if (element.shadowRoot) {
      this.#watch(element.shadowRoot, wave);
    } else if (element.localName.includes("-") && !isOurs(element) && !element.matches(":defined")) {
      if (this.#awaitingUpgrade.push(element) > 1) return;
      const elements = this.#awaitingUpgrade;
      this.#lookAgain(elements, upgradeWaitsMs, wave);
    }
  }

  #lookAgain(elements: Element[], [wait, ...laterWaits]: number[], wave: number): void {
    if (wait === undefined || elements.length === 0) return;
    setTimeout(() => {
      if (elements === this.#awaitingUpgrade) this.#awaitingUpgrade = [];
      if (!this.#running) return;
      for (const { shadowRoot } of elements) if (shadowRoot) this.#watch(shadowRoot, wave);
      this.#lookAgain(
        elements.filter((element) => !element.shadowRoot),
        laterWaits,
        wave,
      );
    }, wait);
  }

  #locate(unit: Element, wave: number): void {
    if (!this.#running || this.#adapter.isTrivial?.(unit)) return;
    this.#waves.set(unit, wave);
    this.#positions.observe(unit);
  }

  #onPosition({ target, isIntersecting, boundingClientRect: { x, y, width } }: IntersectionObserverEntry): void {
    if (!this.#running || !(target instanceof HTMLElement)) return;
    const hasBox = isIntersecting || x !== 0 || y !== 0 || width !== 0;
    // What is not rendered stays under watch until it is.
    if (!hasBox && getComputedStyle(target).display !== "contents") return;
    this.#positions.unobserve(target);
    this.#listener.found(target, isIntersecting, this.#waves.get(target) ?? 0);
  }
}
