import { type Adapter, cleanText, closestAcrossShadows, countWords, type Item } from "./adapter";
import { cardOf, emptiedSection, postText } from "./cards";
import { headings, isInProse, mainText, type TextBlock } from "./headline-text";
import { publisherOf, storyOf, targetOf, videoIdOf, withoutShownDomain } from "./links";

const notContent = `nav, button, body > footer, [role=navigation], [role=menu], [role=menubar], [role=tablist], [role=toolbar], [role=contentinfo], ${postText}`;
const socialSites =
  /(^|\.)(x\.com|twitter\.com|facebook\.com|instagram\.com|linkedin\.com|bsky\.app|threads\.(net|com))$/;
const personalPost = /\/status\/\d+|\/profile\/[^/]+\/post\/|^\/@[^/]+\/\d+$/;
const forumThread = /^\/(r|user)\/[^/]+\/comments\//;
const forumsOwn = /(^|\.)(reddit\.com|redd\.it|imgur\.com|redgifs\.com|gfycat\.com)$/;
const sharingOrComments = /#(comments?|respond|disqus_thread)|\/(share|sharer(\.php)?|shareArticle|intent\/\w+)\?/;
const maxLength = 220;

function isControl(link: HTMLAnchorElement): boolean {
  return (
    link.isContentEditable ||
    sharingOrComments.test(link.href) ||
    /^(button|tab|menuitem)$/.test(link.role ?? "") ||
    /(^|\s)(btn|button)(\s|$)/.test(link.className) ||
    closestAcrossShadows(link, notContent) !== null
  );
}

function leadsWithinPage(link: HTMLAnchorElement): boolean {
  const [page, fragment] = link.href.split("#");
  return fragment !== undefined && page === location.href.split("#")[0] && document.getElementById(fragment) !== null;
}

/** What a forum thread was opened to share; nothing if it is the poster's own words or picture. */
function sharedIn(link: HTMLAnchorElement): URL | undefined {
  const post = closestAcrossShadows(link, "[content-href], [data-url]");
  const addresses = post
    ? [post.getAttribute("content-href") ?? post.dataset.url ?? ""]
    : [...cardOf(link).querySelectorAll("a")].filter((other) => !other.closest("p")).map((other) => other.href);
  return addresses.map(targetOf).find((url) => url && url.hostname !== link.hostname && !forumsOwn.test(url.hostname));
}

function storyBehind(link: HTMLAnchorElement): URL | undefined {
  const url = targetOf(link.href);
  if (!url || leadsWithinPage(link) || socialSites.test(url.hostname) || personalPost.test(url.pathname))
    return undefined;
  if (forumThread.test(url.pathname)) return sharedIn(link);
  return forumsOwn.test(url.hostname) ? undefined : url;
}

/** For a link without text. A card's heading comes before alt text, which often describes the picture instead. */
function labelOf(link: HTMLAnchorElement): TextBlock | undefined {
  // An icon's label says what the icon does.
  const picture = link.querySelector("img, svg");
  const width = Number(picture?.getAttribute("width")) || picture?.getBoundingClientRect().width;
  if (width && width < 40) return undefined;
  const labelled = (text: string | null | undefined): TextBlock | undefined =>
    text && countWords(text) >= 3 ? { element: link, text: withoutShownDomain(cleanText(text)) } : undefined;
  const named = labelled(link.ariaLabel) ?? labelled(link.title);
  if (named) return named;
  const heading = link.ariaLabelledByElements?.[0] ?? cardOf(link).querySelector(headings);
  // A heading with a link of its own is read through that link.
  if (heading instanceof HTMLElement)
    return heading.closest("a") || heading.querySelector("a") ? undefined : mainText(heading);
  return labelled(link.querySelector("img")?.alt);
}

export function textOf(link: HTMLAnchorElement): TextBlock | undefined {
  const whole = cleanText(link.textContent);
  const mute = whole === "" || /^((read|see|learn) more|continue reading)\W*$/i.test(whole);
  return mute ? labelOf(link) : (mainText(link) ?? (link.querySelector("img") ? labelOf(link) : undefined));
}

export function itemOf(link: HTMLAnchorElement, url: URL, { element, text }: TextBlock): Item {
  const video = videoIdOf(url);
  const sought = /\/search\b/.test(location.pathname) || /[?&](q|query)=/.test(location.search);
  return {
    link,
    title: element,
    headline: { text, kind: video ? "video" : "headline", site: publisherOf(url, link), video, sought },
  };
}

/** Most links are a word or two. */
function isTrivial(link: Element): boolean {
  const text = link.textContent.trim();
  const short = /^\S+(\s+\S+)?$/.test(text) && !/more|reading/i.test(text);
  return short && !link.querySelector("img, br");
}

function read(link: HTMLElement): Item | undefined {
  if (!(link instanceof HTMLAnchorElement) || isTrivial(link)) return undefined;
  const url = isControl(link) ? undefined : storyBehind(link);
  const block = url && textOf(link);
  if (!url || !block || block.text.length > maxLength || isInProse(link, block.text)) return undefined;
  return countWords(block.text) >= (block.element.closest(headings) ? 3 : 4) ? itemOf(link, url, block) : undefined;
}

/** How surely this is the story's headline rather than its teaser or its picture's label. */
function standing({ link, title, headline }: Item): number {
  if (!link.contains(title) || !cleanText(link.textContent).includes(headline.text.slice(0, 12))) return 0;
  return (
    parseFloat(getComputedStyle(title).fontSize) +
    (title.closest(headings) ? 100 : 0) -
    (title.offsetWidth <= 1 ? 200 : 0) +
    200
  );
}

function boxOf(link: HTMLElement, item: Item): HTMLElement | undefined {
  if (!(link instanceof HTMLAnchorElement)) return undefined;
  const card = cardOf(link);
  const story = storyOf(link);
  const neighbours =
    card === item.link ? [card.previousElementSibling, card.nextElementSibling] : card.querySelectorAll("a");
  const outranked = [...neighbours].some((other) => {
    const rival =
      other !== item.link &&
      other instanceof HTMLAnchorElement &&
      storyOf(other) === story &&
      other.checkVisibility() &&
      read(other);
    if (!rival) return false;
    const lead = standing(rival) - standing(item);
    return (
      lead > 0 || (lead === 0 && Boolean(other.compareDocumentPosition(item.link) & Node.DOCUMENT_POSITION_FOLLOWING))
    );
  });
  return outranked ? undefined : card;
}

export const generic: Adapter = {
  units: "a[href]",
  usesShadowRoots: true,
  isTrivial,
  read,
  boxOf,
  emptiedBy: emptiedSection,
};
