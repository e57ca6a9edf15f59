import type { Headline } from "../../lib/types";

export interface Item {
  headline: Headline;
  /** For the video being watched, which has no link, this is its title. */
  link: HTMLElement;
  watching?: boolean;
  /** Holds the headline's text, or is the link itself when the text came from a label. */
  title: HTMLElement;
}

/** All that the content script knows about a kind of site. No method changes the page. */
export interface Adapter {
  /** Matches each unit: an element that may hold one item. */
  units: string;
  usesShadowRoots: boolean;
  /** Whether its text alone rules it out, which spares finding where it is. */
  isTrivial?(unit: Element): boolean;
  read(unit: HTMLElement): Item | undefined;
  /** The card or tile to hide; nothing if another link speaks for the same story. Asked of marked items only. */
  boxOf(unit: HTMLElement, item: Item): HTMLElement | undefined;
  /** The shelf or section that would be left empty if these boxes went. */
  emptiedBy(box: HTMLElement, hidden: ReadonlySet<Element>): HTMLElement | undefined;
  /** Wrappers that keep later tiles from moving up into the box's place. */
  rowsAround?(box: HTMLElement): Iterable<HTMLElement>;
}

export function cleanText(text: string | null | undefined): string {
  return (text ?? "").replace(/\s+/g, " ").trim();
}

// Not punctuation, a symbol or an emoji. Unicode's own classes take a millisecond to compile, on every page.
const letterOrDigit = /[\dA-Za-z\u00c0-\u1fff\u3040-\ud835\uf900-\ufdff\uff10-\uffdc]/;

export function countWords(text: string): number {
  return text.split(/\s+/).filter((word) => letterOrDigit.test(word)).length;
}

/** The parent, across a shadow boundary too. */
export function parentOf(node: Node): HTMLElement | null {
  return node.parentElement ?? (node.parentNode instanceof ShadowRoot ? (node.parentNode.host as HTMLElement) : null);
}

export function closestAcrossShadows(element: Element, selector: string): HTMLElement | null {
  const root = element.getRootNode();
  return element.closest(selector) ?? (root instanceof ShadowRoot ? closestAcrossShadows(root.host, selector) : null);
}
