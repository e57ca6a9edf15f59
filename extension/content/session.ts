import { ask, type PageCommand } from "../lib/messages";
import { type Counts, type FrameReport, isYouTube, type Policy } from "../lib/types";
import { Actions } from "./actions";
import { generic } from "./adapters/generic";
import { youtube } from "./adapters/youtube";
import { Judging } from "./judging";
import { Marks } from "./marks";
import { PasswordWatch } from "./password-watch";
import { Scanner } from "./scanner";
import { atSliceEnd, enqueueEach } from "./slices";
import { ThumbnailChecks } from "./thumbnail-checks";
import { VideoChecks } from "./video-checks";
import { removeCopiedBadges } from "./widgets/badge";
import { Notice } from "./widgets/notice";

const reportDelayMs = 100;

/**
 * Unbait in one frame:
 *
 *   Scanner ──units──> Judging ──verdicts──> Marks ──badges──> Actions
 *                         └──────── worker ───────────────────────┘
 *
 * Where the worker's policy says that Unbait is off, only the context menu works.
 */
export class Session {
  readonly #adapter = isYouTube(location.hostname) ? youtube : generic;
  readonly #passwords = new PasswordWatch(() => void this.#checkPolicy());
  readonly #marks: Marks = new Marks(this.#adapter, {
    open: ({ item }, badge) => void this.#actions.openCard(badge.button, item),
    changed: () => {
      this.#reportSoon();
    },
    dropped: (unit) => {
      this.#judging.forget(unit);
    },
  });
  readonly #judging: Judging = new Judging(this.#adapter, {
    judged: (question, verdict) => {
      this.#marks.apply(question, verdict);
      this.#videoChecks.judged(question);
      if (this.#policy?.checksVideos && !question.again && !question.item.watching)
        this.#thumbnails.watch(question.unit);
      if (this.#popups.size > 0) this.#reportSoon();
    },
    outdated: (unit) => {
      this.#marks.remove(unit);
    },
    failed: () => {
      this.#turnOff();
    },
  });
  readonly #scanner = new Scanner(this.#adapter, {
    found: (unit, near, wave) => {
      this.#judging.consider(unit, near, wave);
    },
    changed: (unit) => {
      enqueueEach([unit], () => {
        this.#judging.recheck(unit);
      });
    },
    added: (root) => {
      this.#passwords.search(root);
      removeCopiedBadges(root);
      atSliceEnd(this.#marks.tidy);
    },
    removed: () => {
      atSliceEnd(this.#marks.tidy);
    },
  });
  readonly #notice = new Notice(() => {
    this.#marks.toggleRevealed();
  });
  readonly #actions: Actions = new Actions(this.#adapter, this.#marks, this.#notice, (unit) =>
    this.#judging.reconsider(unit),
  );
  readonly #videoChecks = new VideoChecks(this.#adapter, (unit) => this.#judging.reconsider(unit));
  readonly #thumbnails = new ThumbnailChecks(this.#adapter, (unit) => {
    // A thumbnail can only add a mark.
    if (this.#on && !unit.querySelector("[data-unbait]")) this.#judging.reconsider(unit);
  });
  readonly #popups = new Set<chrome.runtime.Port>();
  readonly #frame = Math.random();
  #policy?: Policy;
  #on = false;
  #reported: Counts = { marked: 0, hidden: 0 };
  #reportDue = false;

  start(): void {
    this.#actions.listen();
    if (this.#adapter === youtube) this.#videoChecks.listen();
    chrome.runtime.onMessage.addListener((command: PageCommand) => {
      this.#obey(command);
    });
    chrome.runtime.onConnect.addListener((popup) => {
      this.#popups.add(popup);
      popup.onDisconnect.addListener(() => this.#popups.delete(popup));
      this.#report();
    });
    // One address of a site may be a feed and the next an inbox.
    navigation.addEventListener("currententrychange", ({ from }) => {
      if (URL.parse(from.url ?? "")?.pathname !== location.pathname) void this.#checkPolicy();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) void this.#checkPolicy({ first: true, rejudge: true });
    });
    addEventListener("pagehide", () => {
      if (window !== top) this.#sendCounts({ marked: 0, hidden: 0 });
    });
    document.fonts.addEventListener("loadingdone", () => {
      this.#marks.placeBadges();
    });
    this.#passwords.search(document);
    void this.#checkPolicy({ first: true });
  }

  #obey(message: PageCommand): void {
    switch (message.command) {
      case "refresh":
        void this.#checkPolicy({ rejudge: true });
        break;
      case "recount":
        if (this.#reported.marked + this.#reported.hidden > 0) this.#sendCounts(this.#reported, true);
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
    this.#policy = this.#actions.policy = this.#videoChecks.policy = this.#thumbnails.policy = policy;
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
    if (first) this.#reported = { marked: 0, hidden: 0 };
    this.#reportSoon();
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

  #reportSoon(): void {
    if (this.#reportDue) return;
    this.#reportDue = true;
    setTimeout(() => {
      this.#reportDue = false;
      this.#report();
    }, reportDelayMs);
  }

  #report(): void {
    const { marked, hidden, hideable } = this.#marks.counts();
    // An extension that has been updated or disabled has no strings and no worker.
    if (!(chrome.runtime.id as string | undefined)) {
      this.#notice.remove();
      if (this.#on) this.#turnOff();
      return;
    }
    this.#notice.setHidden(hideable, this.#marks.revealed);
    this.#sendCounts({ marked, hidden });
    const { read, foreign } = this.#judging;
    for (const popup of this.#popups) {
      const report: FrameReport = {
        frame: this.#frame,
        top: window === top,
        policy: this.#policy,
        read,
        foreign,
        marks: this.#marks.list(),
      };
      popup.postMessage(report);
    }
  }

  #sendCounts(now: Counts, always = false): void {
    const { marked, hidden } = this.#reported;
    if (!always && now.marked === marked && now.hidden === hidden) return;
    this.#reported = now;
    const added = { marked: Math.max(now.marked - marked, 0), hidden: Math.max(now.hidden - hidden, 0) };
    ask("counts", { now, added }).catch(() => undefined);
  }
}
