// Where a link really leads.

import { cleanText } from "./adapter";

const wrappers =
  /(^|\.)(t\.co|bit\.ly|ow\.ly|buff\.ly|dlvr\.it|trib\.al|tinyurl\.com|lnkd\.in|fb\.me|goo\.gl|ift\.tt|flip\.it|apple\.news|news\.google\.com|feedproxy\.google\.com|lm?\.facebook\.com|l\.instagram\.com|out\.reddit\.com|outbrain\.com|taboola\.com|doubleclick\.net|googleadservices\.com)$/;
const redirectPath = /\/(url|redirect|redir|out|away|l\.php|l|go|click)\/?$/;
const shownDomain = /^(?:from )?((?:[a-z\d-]+\.)+[a-z]{2,})(?: |$)/i;

// Firefox does not let a content script iterate over them.
function parametersOf(url: URL): [string, string][] {
  const parameters: [string, string][] = [];
  url.searchParams.forEach((value, name) => parameters.push([name, value]));
  return parameters;
}

/** The address, unwrapped if it carries its target along. */
export function targetOf(address: string): URL | undefined {
  const url = URL.parse(address);
  if (!url || !/^(https?|file):$/.test(url.protocol)) return undefined;
  if (!url.search || !(wrappers.test(url.hostname) || redirectPath.test(url.pathname))) return url;
  const inner = parametersOf(url).find(([, value]) => /^https?:\/\//.test(value))?.[1];
  return (inner === undefined ? undefined : targetOf(inner)) ?? url;
}

/** Equal for two links to one story. */
export function storyOf(link: HTMLAnchorElement): string {
  const url = targetOf(link.href);
  if (!url) return link.href;
  const query = parametersOf(url).filter(([name]) => !/^(utm_.*|ref|src|source|from|pos|itid)$/.test(name));
  return url.host + url.pathname + query.join("&");
}

export function videoIdOf(url: URL | undefined): string | undefined {
  if (!url || !/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(url.hostname)) return undefined;
  const id =
    url.pathname === "/watch"
      ? url.searchParams.get("v")
      : url.pathname.replace(url.hostname === "youtu.be" ? "/" : /^\/(shorts|live|embed)\//, "");
  return id && /^[\w-]{11}$/.test(id) ? id : undefined;
}

/** The publisher's host. For an opaque wrapper it is the domain that the card shows, if any. */
export function publisherOf(url: URL, link: HTMLAnchorElement): string | undefined {
  if (!wrappers.test(url.hostname)) return url.hostname || undefined;
  const leaves = [...link.querySelectorAll("span, div")].filter((element) => element.childElementCount === 0);
  const shown = [link.ariaLabel, ...leaves.map((leaf) => leaf.textContent).filter((text) => text.length < 40)]
    .map((text) => shownDomain.exec(cleanText(text))?.[1]?.toLowerCase())
    .find(Boolean);
  return shown && !wrappers.test(shown) ? shown : undefined;
}

export function withoutShownDomain(label: string): string {
  return label.replace(shownDomain, "");
}
