import { ask } from "../lib/messages";
import type { Verdict } from "../lib/types";
import type { Adapter, Item } from "./adapters/adapter";
import { atSliceEnd, enqueueEach } from "./slices";

const batchSize = 200;
// Small, so that the first doubtful headlines on screen do not wait for all the others.
const nearSettleBatchSize = 6;
const farSettleBatchSize = 24;

export interface Question {
  unit: HTMLElement;
  item: Item;
  near: boolean;
  wave: number;
  /** It has had a verdict before. */
  again: boolean;
}

export interface VerdictListener {
  judged(question: Question, verdict: Verdict): void;
  /** The unit no longer holds the item that was judged. */
  outdated(unit: HTMLElement): void;
  failed(): void;
}

function sameItem(left: Item, right: Item | undefined): boolean {
  return (
    left.link === right?.link &&
    left.title === right.title &&
    JSON.stringify(left.headline) === JSON.stringify(right.headline)
  );
}

/** Reads units, has the worker judge them in batches, and drops answers that come too late to be true. */
export class Judging {
  read = 0;
  foreign = 0;
  readonly #adapter: Adapter;
  readonly #listener: VerdictListener;
  #current = new WeakMap<HTMLElement, Question & { href: string | null }>();
  #waiting: Question[] = [];
  #doubtful: Question[] = [];
  #asking = false;
  #settling = false;

  constructor(adapter: Adapter, listener: VerdictListener) {
    this.#adapter = adapter;
    this.#listener = listener;
  }

  reset(): void {
    this.#current = new WeakMap();
    this.#waiting = [];
    this.#doubtful = [];
    this.read = this.foreign = 0;
  }

  forget(unit: HTMLElement): void {
    this.#current.delete(unit);
  }

  /** Whether the unit still holds what was last read from it. */
  #isUnchanged(unit: HTMLElement, item: Item | undefined): boolean {
    const known = this.#current.get(unit);
    return known !== undefined && sameItem(known.item, item) && known.href === item?.link.getAttribute("href");
  }

  recheck(unit: HTMLElement): void {
    if (!this.#current.has(unit) || this.#isUnchanged(unit, this.#adapter.read(unit))) return;
    this.forget(unit);
    this.#listener.outdated(unit);
  }

  /** Judges it once more, now that more is known of it. */
  reconsider(unit: HTMLElement): void {
    this.recheck(unit);
    if (this.#current.delete(unit)) this.consider(unit, true, 0, true);
  }

  consider(unit: HTMLElement, near: boolean, wave: number, again = false): void {
    const item = this.#adapter.read(unit);
    if (this.#isUnchanged(unit, item)) return;
    if (this.#current.delete(unit) || !item) this.#listener.outdated(unit);
    if (!item) return;
    const question = { unit, item, near, wave, href: item.link.getAttribute("href"), again };
    this.#current.set(unit, question);
    this.#waiting.push(question);
    atSliceEnd(this.#askNext);
  }

  #isCurrent(question: Question): boolean {
    return this.#current.get(question.unit) === question;
  }

  #take(queue: Question[], size: number): Question[] {
    queue.sort((left, right) => Number(right.near) - Number(left.near));
    const taken: Question[] = [];
    for (let question; taken.length < size && (question = queue.shift());) {
      // A feed that is scrolled quickly drops its rows faster than the second stage reads them.
      if (!question.unit.isConnected) this.forget(question.unit);
      if (this.#isCurrent(question)) taken.push(question);
    }
    return taken;
  }

  readonly #askNext = (): void => {
    if (!this.#asking && this.#waiting.length > 0) {
      this.#asking = true;
      void this.#ask(this.#take(this.#waiting, batchSize), false).finally(() => {
        this.#asking = false;
        this.#askNext();
      });
    }
    if (!this.#settling && this.#doubtful.length > 0) {
      this.#settling = true;
      const size = this.#doubtful.some(({ near }) => near) ? nearSettleBatchSize : farSettleBatchSize;
      void this.#ask(this.#take(this.#doubtful, size), true).finally(() => {
        this.#settling = false;
        this.#askNext();
      });
    }
  };

  async #ask(questions: Question[], settle: boolean): Promise<void> {
    const request = { headlines: questions.map(({ item }) => item.headline), settle };
    try {
      // Once more if the worker was stopped with the question in hand.
      const verdicts = await ask("judge", request).catch(() => ask("judge", request));
      const answers = questions.map((question, index) => ({ question, verdict: verdicts[index] ?? {} }));
      for (const { question, verdict } of answers) if (verdict.doubtful) this.#doubtful.push(question);
      enqueueEach(answers, ({ question, verdict }) => {
        if (verdict.doubtful || !this.#isCurrent(question)) return;
        if (!question.again) this.read++;
        if (!question.again && verdict.score === null) this.foreign++;
        this.#listener.judged(question, verdict);
      });
    } catch {
      this.#listener.failed();
    }
  }
}
