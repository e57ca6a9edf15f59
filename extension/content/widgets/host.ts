// The elements that we add to a page. Their insides are closed to it, and their events do not bubble into it.

import { whileInstalled } from "../while-installed";

const containedEvents = [
  "click",
  "auxclick",
  "dblclick",
  "mousedown",
  "mouseup",
  "pointerdown",
  "pointerup",
  "touchstart",
  "touchend",
  "keydown",
  "keyup",
];
const sheets = new Map<string, CSSStyleSheet>();

function contain(event: Event): void {
  event.stopPropagation();
  // A badge may sit inside its link.
  if (event.type.endsWith("click")) event.preventDefault();
}

/** Constructed style sheets are the one kind that a strict content security policy allows. */
export function createHost(name: string, css: string): { host: HTMLElement; root: ShadowRoot } {
  const host = document.createElement(name);
  const root = host.attachShadow({ mode: "closed" });
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(`${css} :host > * { visibility: ${whileInstalled("visible", "hidden")} }`);
    sheets.set(css, sheet);
  }
  root.adoptedStyleSheets = [sheet];
  for (const type of containedEvents) root.addEventListener(type, contain, { passive: type.startsWith("touch") });
  return { host, root };
}

/** By the page's own text, since a site's theme need not follow the system's. */
export function isOnDarkPage(element: Element): boolean {
  const [red = 0, green = 0, blue = 0] =
    getComputedStyle(element)
      .color.match(/[\d.]+/g)
      ?.map(Number) ?? [];
  return red + green + blue > 450;
}

export function isOurs(node: Node): boolean {
  return node.nodeName.startsWith("UNBAIT-");
}
