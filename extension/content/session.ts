import { ask, isInstalled, type PageCommand } from "../lib/messages";
import type { Counts, Policy } from "../lib/types";
import { Actions } from "./actions";
import type { Adapter } from "./adapters/adapter";
import type { Checks, MakeChecks } from "./checks";
import { Judging } from "./judging";
import { Marks } from "./marks";
import { PasswordWatch } from "./password-watch";
import { Reporter } from "./reporter";
import { Scanner } from "./scanner";
import { atSliceEnd, enqueueEach } from "./slices";
import { removeCopiedBadges } from "./widgets/badge";
import { Card } from "./widgets/card";
import { Notice } from "./widgets/notice";

// Nothing announces that the extension has been updated or disabled, so we look when the user is back.
const signsOfUser = ["visibilitychange", "focus", "pointerdown", "keydown", "scrollend"];

/**
 * Unbait in one frame:
 *
 *   Scanner ──units──> Judging ──verdicts──> Marks ──badges──> Actions
 *                         └──────── worker ───────────────────────┘
 *
 * Where the worker's policy says that Unbait is off, only the context menu works.
 */
export class Session {
  readonly #passwords = new PasswordWatch(() => void this.#checkPolicy());
  readonly #marks: Marks;
  readonly #judging: Judging;
  readonly #scanner: Scanner;
  readonly #actions: Actions;
  readonly #reporter: Reporter;
  readonly #checks: Checks[];
  #notice?: Notice;
  #policy?: Policy;
  #on = false;

  constructor(adapter: Adapter, checks: MakeChecks[]) {
    const checked = (unit: HTMLElement): void => this.#judging.reconsider(unit);
    this.#marks = new Marks(adapter, {
      open: ({ item }, badge) => void this.#actions.openCard(badge.button, item),
      changed: () => this.#reporter.changed(),
      dropped: (unit) => this.#judging.forget(unit),
    });
    this.#judging = new Judging(adapter, {
      judged: (question, verdict) => {
        this.#marks.apply(question, verdict);
        for (const check of this.#checks) check.judged(question);
        this.#reporter.detailsChanged();
      },
      outdated: (unit) => this.#marks.remove(unit),
      failed: () => this.#turnOff(),
    });
    this.#scanner = new Scanner(adapter, {
      found: (unit, near, wave) => this.#judging.consider(unit, near, wave),
      changed: (unit) => enqueueEach([unit], () => this.#judging.recheck(unit)),
      added: (root) => {
        this.#passwords.search(root);
        removeCopiedBadges(root);
        atSliceEnd(this.#marks.tidy);
      },
      removed: () => atSliceEnd(this.#marks.tidy),
    });
    this.#actions = new Actions(adapter, this.#marks, () => this.#openNotice(), checked);
    this.#reporter = new Reporter({
      counts: () => this.#count(),
      details: () => {
        const { read, foreign } = this.#judging;
        return { policy: this.#policy, read, foreign, marks: this.#marks.list() };
      },
    });
    const policy = (): Policy | undefined => (this.#on ? this.#policy : undefined);
    this.#checks = checks.map((Made) => new Made({ adapter, policy, checked }));
  }

  start(): void {
    this.#actions.listen();
    this.#reporter.listen();
    chrome.runtime.onMessage.addListener((command: PageCommand) => {
      this.#obey(command);
    });
    for (const type of signsOfUser) addEventListener(type, this.#leaveIfOrphaned, { capture: true, passive: true });
    // One address of a site may be a feed and the next an inbox.
    navigation.addEventListener("currententrychange", ({ from }) => {
      if (URL.parse(from.url ?? "")?.pathname !== location.pathname) void this.#checkPolicy();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) void this.#checkPolicy({ first: true, rejudge: true });
    });
    document.fonts.addEventListener("loadingdone", () => {
      this.#marks.placeBadges();
    });
    this.#passwords.search(document);
    void this.#checkPolicy({ first: true });
  }

  #openNotice(): Notice {
    return (this.#notice ??= new Notice(() => this.#marks.toggleRevealed()));
  }

  #obey(message: PageCommand): void {
    switch (message.command) {
      case "refresh":
        void this.#checkPolicy({ rejudge: true });
        break;
      case "recount":
        this.#reporter.recount();
        break;
      case "toggleHidden":
        this.#marks.toggleRevealed();
        break;
      case "reveal":
        this.#marks.reveal(message.text);
        break;
      case "hideFocused":
        this.#actions.hideFocused();
        break;
      default:
        this.#actions.useMenuLink(message.command).catch(() => undefined);
    }
  }

  async #checkPolicy({ first = false, rejudge = false } = {}): Promise<void> {
    const hello = { url: location.href, showsPassword: this.#passwords.check(), first };
    const policy = await ask("hello", hello)
      .catch(() => ask("hello", hello))
      .catch(() => undefined);
    this.#policy = policy;
    if (policy?.wantsKeywords) this.#sendKeywords(policy.state === "on");
    if (policy?.state !== "on") {
      this.#turnOff();
    } else if (rejudge || !this.#on) {
      this.#on = true;
      this.#marks.mode = policy.mode;
      this.#judging.reset();
      // What we have hidden is not rendered, so the scanner would pass it by.
      enqueueEach(this.#marks.units(), (unit) => {
        this.#judging.consider(unit, false, 0);
      });
      this.#scanner.scan();
    }
    this.#reporter.detailsChanged();
  }

  /** Also when anything of ours has failed: the page is left as it would be without us. */
  #turnOff(): void {
    this.#on = false;
    this.#scanner.stop();
    this.#judging.reset();
    this.#marks.clear();
  }

  #sendKeywords(mayRead: boolean): void {
    const content = mayRead
      ? document.querySelector<HTMLMetaElement>("meta[name=keywords i], meta[name=news_keywords i]")?.content
      : "";
    const keywords = (content ?? "").split(",").flatMap((keyword) => keyword.trim() || []);
    ask("keywords", { url: location.href, keywords }).catch(() => undefined);
  }

  readonly #leaveIfOrphaned = (): boolean => {
    if (isInstalled()) return false;
    this.#notice?.remove();
    Card.close();
    if (this.#on) this.#turnOff();
    return true;
  };

  #count(): Counts | undefined {
    if (this.#leaveIfOrphaned()) return undefined;
    const { hideable, ...counts } = this.#marks.counts();
    if (hideable > 0 || this.#notice) this.#openNotice().setHidden(hideable, this.#marks.revealed);
    return counts;
  }
}
