// Picks the headline out of all the text in a link.

import { cleanText, countWords } from "./adapter";

export const headings = "h1, h2, h3, h4, h5, h6, [role=heading]";

const neverText = "script, style, noscript, svg, time, figcaption, button, unbait-badge";
const headlineHint = /headline|title|heading|\bhed\b/g;
const otherHint =
  /kicker|eyebrow|overline|byline|author|summary|descri|\bdek\b|standfirst|teaser|snippet|excerpt|subtitle|subhead|meta|credit|caption|label|badge|source|brand|timestamp|duration|sr-only|visually-?hidden|screen-?reader/g;

export interface TextBlock {
  element: HTMLElement;
  text: string;
}

function lastMatch(text: string, pattern: RegExp): number {
  return Math.max(0, ...text.matchAll(pattern).map((match) => match.index + match[0].length));
}

/** 1 if its names call it a headline, -1 if something else. In "teaser__title" the last part decides. */
function hintOf(element: Element): number {
  const names = `${element.getAttribute("class") ?? ""} ${element.getAttribute("data-testid") ?? ""}`.toLowerCase();
  const other = lastMatch(names, otherHint);
  return lastMatch(names, headlineHint) > other ? 1 : -Math.sign(other);
}

/** Collects the visible text under an element, a block for each line-breaking or named part. */
function collect(element: Element, block: TextBlock, blocks: TextBlock[]): void {
  for (const child of element.childNodes) {
    if (child instanceof Text) block.text += child.data;
    if (!(child instanceof HTMLElement) || child.matches(neverText)) continue;
    if (child.localName === "br") block.text += " ";
    if (!child.hasChildNodes()) continue;
    const { display, position } = getComputedStyle(child);
    if (display === "none" || (position === "absolute" && child.offsetWidth <= 1)) continue;
    if ((display.startsWith("inline") || display === "contents") && hintOf(child) === 0 && !child.matches(headings)) {
      collect(child, block, blocks);
    } else {
      const inner = { element: child, text: "" };
      blocks.push(inner);
      collect(child, inner, blocks);
    }
  }
}

function prominence({ element }: TextBlock, root: Element): number {
  const { fontSize, fontWeight } = getComputedStyle(element.querySelector("span, b, strong") ?? element);
  const heading = element.closest(headings);
  const inHeading = heading !== null && root.contains(heading);
  return parseFloat(fontSize) / 4 + Number(fontWeight) / 400 + (inHeading ? 3 : 0) + 3 * hintOf(element);
}

/** The most prominent run of three words or more. */
export function mainText(root: HTMLElement): TextBlock | undefined {
  const blocks = [{ element: root, text: "" }];
  collect(root, blocks[0] as TextBlock, blocks);
  const candidates = blocks
    .map(({ element, text }) => ({ element, text: cleanText(text) }))
    .filter(({ text }) => countWords(text) >= 3);
  if (candidates.length < 2) return candidates[0];
  return candidates.reduce((best, block) => (prominence(block, root) > prominence(best, root) ? block : best));
}

function startsLowerCase(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toUpperCase();
}

/** Whether the link is a few words inside somebody's sentence. */
export function isInProse(link: HTMLElement, text: string): boolean {
  let inline = link;
  while (inline.parentElement?.matches("em, i, b, strong, u, cite")) inline = inline.parentElement;
  const textOf = (node: Node | null): string => (node instanceof Text ? cleanText(node.data) : "");
  const before = textOf(inline.previousSibling);
  const after = textOf(inline.nextSibling);
  const continues = startsLowerCase(after.replace(/^[,;] ?/, "")) && !/^(by|via) /.test(after) && countWords(after) > 2;
  return countWords(before) > 3 || continues || (startsLowerCase(text) && before + after !== "");
}
