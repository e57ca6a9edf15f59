import type { Counts, FrameReport, Mode, Verdict } from "../lib/types";
import type { Adapter, Item } from "./adapters/adapter";
import { InlineStyle } from "./inline-styles";
import type { Question } from "./judging";
import { nearViewport } from "./scanner";
import { atSliceEnd, enqueueEach } from "./slices";
import { whileInstalled } from "./while-installed";
import { Badge } from "./widgets/badge";
import { Card } from "./widgets/card";

// Past this many, a badge is laid out only when it nears the viewport.
const eagerBadges = 100;
// A feed that is hidden whole would load more for ever, so after this many loads its items are dimmed instead.
const maxHiddenWaves = 4;

export interface Mark {
  readonly item: Item;
  readonly box: HTMLElement;
  readonly wave: number;
  verdict: Verdict;
  near: boolean;
  state?: "clickbait" | "hidden";
  /** It would be hidden, but the user asked to see it or hiding has been stopped. */
  spared?: boolean;
  badge?: Badge;
}

export interface MarksListener {
  open(mark: Mark, badge: Badge): void;
  changed(): void;
  /** The unit has left the page. */
  dropped(unit: HTMLElement): void;
}

/** The video being watched has its verdict shown either way. */
function isCleared({ watching }: Item, { clickbait, score }: Verdict): boolean {
  return watching === true && !clickbait && typeof score === "number";
}

function wantsBadge({ state, item, verdict }: Mark): boolean {
  return state ? state === "clickbait" : isCleared(item, verdict);
}

/** Everything that we have marked or hidden in this frame, and the only code that changes the page's own elements. */
export class Marks {
  mode: Mode = "hideBlocked";
  revealed = false;
  readonly #adapter: Adapter;
  readonly #listener: MarksListener;
  readonly #marks = new Map<HTMLElement, Mark>();
  readonly #byTitle = new WeakMap<Element, Mark>();
  readonly #display = new InlineStyle("display");
  readonly #opacity = new InlineStyle("opacity");
  readonly #hiddenWaves = new Set<number>();
  readonly #nearing = new IntersectionObserver((entries) => {
    enqueueEach(entries, ({ target, isIntersecting }) => {
      const mark = this.#byTitle.get(target);
      if (!isIntersecting || !mark) return;
      this.#nearing.unobserve(target);
      mark.near = true;
      this.#render(mark);
    });
  }, nearViewport);
  #hiding = false;

  constructor(adapter: Adapter, listener: MarksListener) {
    this.#adapter = adapter;
    this.#listener = listener;
  }

  apply({ unit, item, near, wave, again }: Question, verdict: Verdict): void {
    if (!verdict.hide) this.#hiddenWaves.clear();
    let mark = this.#marks.get(unit);
    const box =
      verdict.clickbait || verdict.clickbaitToAll || verdict.hide || isCleared(item, verdict)
        ? (mark?.box ?? this.#adapter.boxOf(unit, item))
        : undefined;
    if (!box) {
      this.remove(unit);
      delete item.link.dataset.unbait;
      return;
    }
    mark ??= { item, box, wave, verdict, near };
    mark.verdict = verdict;
    // Later evidence may add a badge, but nothing on screen collapses unless the user asked.
    if (item.watching) verdict.hide = false;
    else if (again && verdict.hide && mark.state !== "hidden") mark.spared = true;
    this.#marks.set(unit, mark);
    this.#byTitle.set(item.title, mark);
    if (!mark.near) this.#nearing.observe(item.title);
    this.#render(mark);
  }

  remove(unit: HTMLElement): void {
    const mark = this.#marks.get(unit);
    if (!mark) return;
    this.#marks.delete(unit);
    this.#byTitle.delete(mark.item.title);
    this.#nearing.unobserve(mark.item.title);
    mark.verdict = {};
    this.#render(mark);
  }

  clear(): void {
    for (const unit of this.#marks.keys()) this.remove(unit);
  }

  /** Drops what has left the page, and restores badges that the page swept away. */
  readonly tidy = (): void => {
    for (const [unit, { item, badge }] of this.#marks) {
      if (item.link.isConnected) {
        badge?.keepAttached();
      } else {
        this.remove(unit);
        this.#listener.dropped(unit);
      }
    }
    // A section that was hidden for being empty may have been given new items.
    if (this.#hiding) this.#restyle();
  };

  toggleRevealed(): void {
    this.revealed = !this.revealed;
    this.#redo((mark) => {
      mark.spared = false;
    });
  }

  reveal(text: string): void {
    this.#redo((mark) => {
      mark.spared ||= mark.item.headline.text === text;
    });
  }

  placeBadges(): void {
    enqueueEach(this.#marks.values(), ({ badge }) => badge?.place());
  }

  units(): HTMLElement[] {
    return [...this.#marks.keys()];
  }

  /** The mark on screen whose card or badge holds the element. */
  around(element: Element): Mark | undefined {
    return this.#marks
      .values()
      .find(
        ({ state, box, badge, item }) =>
          state === "clickbait" && (box.contains(element) || item.link.contains(element) || badge?.host === element),
      );
  }

  /** Less those that the page has put out of sight, as YouTube does with the previous page. */
  #present(): Mark[] {
    return [...this.#marks.values()].filter(({ state, box }) => state && !box.parentElement?.closest("[hidden]"));
  }

  counts(): Counts & { hideable: number } {
    const present = this.#present();
    const hidden = present.filter(({ state }) => state === "hidden").length;
    const hideable = this.revealed ? present.filter(({ verdict, near }) => verdict.hide && near).length : hidden;
    return { marked: present.length - hidden, hidden, hideable };
  }

  list(): FrameReport["marks"] {
    return this.#present().map(({ item, state }) => ({ headline: item.headline, hidden: state === "hidden" }));
  }

  #redo(change: (mark: Mark) => void): void {
    enqueueEach(this.#marks.values(), (mark) => {
      change(mark);
      this.#render(mark);
    });
  }

  /** Far from the viewport it shows only what everyone would see, so that a page cannot probe the user's tastes. */
  #stateOf(mark: Mark): Mark["state"] {
    const { verdict, near, wave } = mark;
    if (!near) return verdict.clickbaitToAll ? "clickbait" : undefined;
    if (!verdict.hide) return verdict.clickbait ? "clickbait" : undefined;
    if (mark.state !== "hidden" && this.#hiddenWaves.add(wave).size > maxHiddenWaves) mark.spared = true;
    return mark.spared || this.revealed ? "clickbait" : "hidden";
  }

  #render(mark: Mark): void {
    const previous = mark.state;
    mark.state = this.#stateOf(mark);
    if (previous === "hidden" && mark.state === "clickbait") {
      // It has to be back in the layout before its badge can be placed.
      atSliceEnd(this.#restyle);
      atSliceEnd(() => {
        enqueueEach([mark], () => {
          this.#render(mark);
        });
      });
    } else if (wantsBadge(mark)) {
      const cleared = !mark.state;
      if (mark.badge && mark.badge.cleared !== cleared) this.#dropBadge(mark);
      mark.badge ??= new Badge(mark.item, mark.box, cleared, (badge) => {
        this.#listener.open(mark, badge);
      });
      mark.badge.setFinding(mark.verdict.evidence?.viewers?.finding);
      if (mark.near || this.#marks.size <= eagerBadges) mark.badge.show();
    }
    atSliceEnd(() => {
      if (!wantsBadge(mark)) this.#dropBadge(mark);
      if (mark.state) mark.item.link.dataset.unbait = mark.state;
      else delete mark.item.link.dataset.unbait;
    });
    atSliceEnd(this.#restyle);
  }

  #dropBadge(mark: Mark): void {
    if (!mark.badge) return;
    Card.close(mark.badge.button);
    mark.badge.remove();
    mark.badge = undefined;
  }

  readonly #restyle = (): void => {
    const marks = [...this.#marks.values()];
    const boxes = new Set(marks.filter(({ state }) => state === "hidden").map(({ box }) => box));
    const display = new Map<HTMLElement, string>();
    const parents = new Set<Element | null>();
    for (const box of boxes) {
      display.set(box, whileInstalled("none"));
      if (parents.has(box.parentElement)) continue;
      parents.add(box.parentElement);
      for (const row of this.#adapter.rowsAround?.(box) ?? []) display.set(row, whileInstalled("contents"));
      const section = this.#adapter.emptiedBy(box, boxes);
      if (section) display.set(section, whileInstalled("none"));
    }
    this.#display.setOnly(display);
    this.#hiding = boxes.size > 0;
    const dimmed = marks.filter(
      ({ state, verdict, near }) => state === "clickbait" && (this.mode === "dim" || (verdict.hide && near)),
    );
    this.#opacity.setOnly(new Map(dimmed.map(({ box }) => [box, whileInstalled("dim")])));
    this.#listener.changed();
  };
}
