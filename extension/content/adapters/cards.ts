// Finds the card around a link on a page that we know nothing about.

import { cleanText, countWords, parentOf } from "./adapter";
import { headings } from "./headline-text";
import { storyOf } from "./links";

/** The body of a person's own post, in feeds built like X's and Facebook's. */
export const postText =
  "[data-testid=tweetText], [data-testid=postText], [data-ad-preview=message], [data-ad-comet-preview=message]";

const wholeCard = "article, li, tr, [role=article], [role=listitem], shreddit-post";
const neverInCard = `${postText}, h1, input:not([type=hidden]), textarea, nav`;
const maxDepth = 10;
const maxLinks = 24;
const maxText = 700;

function linksIn(element: Element): HTMLCollectionOf<HTMLAnchorElement> {
  return element.getElementsByTagName("a");
}

function isAnotherStory(link: HTMLAnchorElement, story: string): boolean {
  if (countWords(link.textContent) < 4 && !link.closest(headings) && !link.querySelector(headings)) return false;
  return storyOf(link) !== story;
}

/** Whether a neighbour is built alike but leads elsewhere, which makes their parent a list. */
function hasTwin(element: HTMLElement, story: string): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some((sibling) => {
    if (sibling?.tagName !== element.tagName || sibling.className !== element.className) return false;
    const link = sibling instanceof HTMLAnchorElement ? sibling : linksIn(sibling)[0];
    // Unnamed boxes are alike by accident.
    return link !== undefined && storyOf(link) !== story && (sibling === link || element.className !== "");
  });
}

/** The largest box around the link that holds no other story and little else. */
export function cardOf(link: HTMLAnchorElement): HTMLElement {
  const story = storyOf(link);
  let card: HTMLElement = link;
  for (let depth = 0; depth < maxDepth && !card.matches(wholeCard) && !hasTwin(card, story); depth++) {
    const parent = parentOf(card);
    if (!parent || parent.matches("body, main, aside, [role=main], [role=feed]") || linksIn(parent)[maxLinks]) break;
    const foreign = [...parent.querySelectorAll(neverInCard)].some(
      (part) => !part.contains(link) && !link.contains(part),
    );
    if (foreign || [...linksIn(parent)].some((other) => isAnotherStory(other, story))) break;
    if (cleanText(parent.textContent).length > maxText) break;
    card = parent;
  }
  // A list item with a byline or a related link is still one card.
  const item = card.closest<HTMLElement>(wholeCard);
  const heading = link.closest(headings) ?? link.querySelector(headings);
  const leadsItem =
    item && heading && item.querySelectorAll(headings).length === 1 && cleanText(item.textContent).length <= maxText;
  return leadsItem && !item.querySelector(postText) ? item : card;
}

/** The largest box in which hiding has left a heading at most. */
export function emptiedSection(box: HTMLElement, hidden: ReadonlySet<Element>): HTMLElement | undefined {
  const isSpent = (node: Node): boolean => {
    if (!(node instanceof Element)) return !(node instanceof Text) || node.data.trim() === "";
    if (hidden.has(node) || node.matches(`unbait-badge, hr, br, ${headings}`))
      return node.localName !== "h1" && (hidden.has(node) || !linksIn(node)[0]);
    // An empty box may be what the page watches to load more.
    return node.hasChildNodes() && [...node.childNodes].every(isSpent);
  };
  let section: HTMLElement | undefined;
  for (
    let parent = box.parentElement;
    parent && !parent.matches("body, main") && isSpent(parent);
    parent = parent.parentElement
  ) {
    section = parent;
  }
  return section;
}
