// Where a badge can sit without covering text or being cut off. Only measures.

import { parentOf } from "../adapters/adapter";
import { headings } from "../adapters/headline-text";
import { isOurs } from "./host";

const size = 24;
const maxDepth = 8;

function clips(element: Element): boolean {
  return getComputedStyle(element).overflow !== "visible";
}

function* ancestors(element: HTMLElement): Generator<HTMLElement> {
  let parent = parentOf(element);
  for (let depth = 0; parent && parent !== document.body && depth < maxDepth; depth++, parent = parentOf(parent))
    yield parent;
}

export function blockAround(element: HTMLElement): HTMLElement {
  const isBlock = (each: HTMLElement): boolean => !/^(inline|contents)$/.test(getComputedStyle(each).display);
  return [element, ...ancestors(element)].find(isBlock) ?? document.body;
}

/** What the badge goes after: outside the link, its heading and any line clamp, which would mask or clip it. */
export function insertionPoint(link: HTMLElement, title: HTMLElement, box: HTMLElement): HTMLElement {
  let point = link.contains(title) ? link : title;
  const height = point.getBoundingClientRect().height;
  for (const parent of ancestors(point)) {
    if (parent === box || !box.contains(parent) || parent !== point.parentElement) break;
    const tight = clips(parent) && parent.offsetHeight < height + size;
    if (!tight && !parent.matches(headings) && blockAround(parent) === parent) break;
    point = parent;
  }
  return point;
}

function overlaps(left: DOMRect, right: DOMRect, slack: number): boolean {
  return (
    left.left + slack < right.right &&
    right.left + slack < left.right &&
    left.top + slack < right.bottom &&
    right.top + slack < left.bottom
  );
}

function holds(outer: DOMRect, inner: DOMRect): boolean {
  const slack = 3;
  return (
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack
  );
}

function textLines(element: Element): DOMRect[] {
  const range = new Range();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const lines: DOMRect[] = [];
  while (lines.length < 60 && walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    for (const line of range.getClientRects()) if (line.width > 1) lines.push(line);
  }
  return lines;
}

/** The badge's offset from the title's top left corner. */
export function offsetFor(title: HTMLElement, point: HTMLElement, box: HTMLElement): { x: number; y: number } {
  const origin = title.getBoundingClientRect();
  const rtl = getComputedStyle(title).direction === "rtl";
  const square = (x: number, middle: number): DOMRect => new DOMRect(x, middle - size / 2, size, size);
  const after = (line: DOMRect): DOMRect =>
    square(rtl ? line.left - size - 1 : line.right + 1, line.top + line.height / 2);
  const before = (line: DOMRect): DOMRect => square(rtl ? line.right : line.left - size, line.top + line.height / 2);
  const corner = (area: DOMRect): DOMRect =>
    square(rtl ? area.right - size - 4 : area.left + 4, area.top + 4 + size / 2);

  const clamps = [title, ...ancestors(title)]
    .filter(clips)
    .map((element) => ({ element, area: element.getBoundingClientRect() }));
  const allLines = textLines(title);
  const [first = origin] = allLines;
  // A box that does not show the title's start is a scroller, which will.
  const showing = clamps.filter(({ area }) => overlaps(area, first, 0));
  const lines = allLines.filter((line) => showing.every(({ area }) => line.top + line.height / 2 < area.bottom));
  const last = lines.at(-1);
  const block = blockAround(title);
  const surroundings = box.contains(block) ? box : block;
  const texts = textLines(surroundings);
  const pictures = [...box.querySelectorAll("img")].map((image) => image.getBoundingClientRect());
  const picture = pictures.find(({ width, height }) => width >= 80 && height >= 48);
  const controls = [...box.querySelectorAll("button")].map((control) => control.getBoundingClientRect());

  const page = new DOMRect(-scrollX, -1e7, Math.max(innerWidth, origin.right + size), 2e7);
  const bounds = [page, ...showing.filter(({ element }) => !point.contains(element)).map(({ area }) => area)];
  const fits = (spot: DOMRect): boolean => bounds.every((area) => holds(area, spot));
  const isFree = (spot: DOMRect): boolean =>
    fits(spot) && ![...texts, ...pictures, ...controls].some((taken) => overlaps(spot, taken, 4));
  const column = (
    blockAround(point) === point && box === point ? (parentOf(point) ?? point) : surroundings
  ).getBoundingClientRect();
  const inColumn = (spot: DOMRect): boolean => spot.left >= column.left - 3 && spot.right <= column.right + 3;

  const ends = last
    ? [last, ...texts.filter((line) => Math.abs(line.bottom - last.bottom) < 6), ...lines.toReversed()].map(after)
    : [];
  const spot =
    ends.find((end) => inColumn(end) && isFree(end)) ??
    (picture && fits(corner(picture)) ? corner(picture) : undefined) ??
    (last ? [after(last), before(first)].find(isFree) : undefined) ??
    // No room anywhere: over the title's far corner.
    square(
      rtl ? origin.left : Math.min(origin.right, ...bounds.map(({ right }) => right)) - size,
      (last ?? origin).top + size / 2,
    );
  return { x: Math.round(spot.x - origin.x), y: Math.round(spot.y - origin.y) };
}

/** Changes if adding the badge disturbed a rule such as :last-child or :nth-child. */
export function layoutAround(point: HTMLElement): string {
  const pageOwn = (
    element: Element | null | undefined,
    step: "nextElementSibling" | "previousElementSibling",
  ): Element | undefined => (element && isOurs(element) ? pageOwn(element[step], step) : (element ?? undefined));
  const next = pageOwn(point.nextElementSibling, "nextElementSibling");
  const last = pageOwn(point.parentNode?.lastElementChild, "previousElementSibling");
  const frame = (parentOf(point) ?? point).getBoundingClientRect();
  const parts = [point, next, pageOwn(next?.nextElementSibling, "nextElementSibling"), last].flatMap((element) => {
    const area = element?.getBoundingClientRect();
    return area?.width ? [area.x - frame.x, area.y - frame.y, area.width, area.height] : [];
  });
  return [frame.width, frame.height, ...parts].map(Math.round).join();
}
