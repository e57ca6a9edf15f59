import { button, type Child, fill, h, logo, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import {
  type Action,
  channelLabel,
  type Entry,
  type Evidence,
  entryFor,
  type Headline,
  type Policy,
  type Scope,
  type Verdict,
} from "../../lib/types";
import { describeEvidence } from "../../lib/viewers";
import { createHost, isOnDarkPage } from "./host";
import css from "./panel.css?inline";

const margin = 8;

/** The panel that opens from a badge. It never holds the user's history, so the page has none to find in it. */
export class Card {
  static #open?: Card;

  readonly #host: HTMLElement;
  readonly #panel = h("div", {
    className: "panel card",
    popover: "auto",
    role: "dialog",
    ariaLabel: "Unbait",
    tabIndex: -1,
    dir: "ltr",
  });
  readonly #opener: HTMLElement;
  readonly #listening = new AbortController();

  /** `title` is the part of the page that it speaks of. */
  constructor(opener: HTMLElement, title: HTMLElement) {
    Card.close();
    Card.#open = this;
    this.#opener = opener;
    const { host, root } = createHost("unbait-card", css);
    this.#host = host;
    root.append(this.#panel);
    this.#panel.classList.toggle("dark", isOnDarkPage(title));
    // Outside an open modal dialog it would be inert.
    (title.closest("dialog") ?? document.documentElement).append(host);
    const { signal } = this.#listening;
    this.#panel.addEventListener(
      "toggle",
      ({ newState }) => {
        if (newState === "closed") Card.close(opener);
      },
      { signal },
    );
    for (const type of ["scroll", "resize"])
      addEventListener(
        type,
        () => {
          this.#place();
        },
        { signal, capture: true, passive: true },
      );
  }

  /** Closes whichever card is open, or only one that was opened from `opener`. */
  static close(opener?: HTMLElement): void {
    const card = Card.#open;
    if (!card || (opener && opener !== card.#opener)) return;
    Card.#open = undefined;
    card.#listening.abort();
    if (document.activeElement === card.#host) card.#opener.focus({ preventScroll: true });
    card.#host.remove();
  }

  show(heading: string, ...content: Child[]): void {
    if (Card.#open !== this) return;
    fill(this.#panel, h("h2", {}, logo(20), heading), ...content);
    this.#panel.togglePopover(true);
    this.#place();
    this.#panel.focus({ preventScroll: true });
  }

  #place(): void {
    const opener = this.#opener.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.#panel;
    const within = (wanted: number, room: number): string =>
      `${String(Math.max(margin, Math.min(wanted, room - margin)))}px`;
    const below = opener.bottom + 4;
    style.left = within(opener.left - 16, (visualViewport?.width ?? innerWidth) - width);
    style.top = within(below + height + margin > innerHeight ? opener.top - height - 4 : below, innerHeight - height);
  }
}

function headingFor({ clickbait, score, evidence }: Verdict): string {
  const finding = evidence?.viewers?.finding;
  if (finding === "misleading") return t("verdictMisleading");
  if (clickbait && finding === "content") return t("verdictHyped");
  if (clickbait) return t((score ?? 1) >= 0.75 ? "verdictClickbait" : "verdictLikely");
  return t(score === null ? "verdictForeign" : "verdictFine");
}

function cueBars({ cues, evidence }: Verdict): Child {
  const values = { ...cues, comments: evidence?.viewers?.score };
  const bars = (["title", "thumbnail", "comments", "baitRadar"] as const).map(
    (cue) => values[cue] !== undefined && h("label", {}, t(`cue_${cue}`), h("meter", { value: values[cue] })),
  );
  return cues && h("div", { className: "cues quiet" }, ...bars);
}

function choicesFor(headline: Headline, topic: string, policy: Policy, act: (entry: Entry) => void): Child[] {
  const choice = (label: string, action: Action, scope?: Scope, className = "plain"): HTMLElement =>
    button(
      label,
      () => {
        act(entryFor(headline, action, scope));
      },
      className,
    );
  const channel = channelLabel(headline.channels?.[0]);
  const site = headline.kind === "headline" ? headline.site?.replace(/^www\./, "") : undefined;
  const hides = policy.mode === "hideBlocked" || policy.mode === "hideAll";
  return [
    h(
      "div",
      { className: "row" },
      hides && choice(t("hideLikeThis"), "block", "learned", "primary"),
      choice(t("notClickbait"), "dismiss", undefined, ""),
    ),
    hides &&
      h(
        "div",
        { className: "choices" },
        choice(t("hideWording"), "block", "wording"),
        choice(topic ? t("hideNamedTopic", topic) : t("hideTopic"), "block", "topic"),
        channel !== undefined && choice(t("hideChannel", channel), "block", "channel"),
        site !== undefined && choice(t("hideSite", site), "block", "site"),
        channel !== undefined && choice(t("alwaysShow", channel), "show", "channel"),
        site !== undefined && choice(t("alwaysShow", site), "show", "site"),
      ),
  ];
}

export interface CardContext {
  policy: Policy;
  act: (entry: Entry) => void;
  /** A check that the user asked for has come back. */
  checked: () => void;
}

/** Fills the card with the verdict, its reasons and what the user can do about it. */
export async function showVerdict(
  card: Card,
  headline: Headline,
  context: CardContext,
  fetched?: Evidence,
): Promise<void> {
  const { policy, act, checked } = context;
  const [[judged = {}], topic] = await Promise.all([
    ask("explain", { headlines: [headline] }),
    ask("topic", { text: headline.text }),
  ]);
  const verdict = { ...judged, evidence: fetched ?? judged.evidence };
  // The words of a plain title are no reason for what viewers found.
  const byTitle = verdict.clickbait && (verdict.clickbaitToAll || verdict.evidence?.viewers?.finding !== "misleading");
  const reasons = (byTitle ? (verdict.reasons ?? []) : []).map(({ kind, words }) =>
    h("li", {}, h("bdi", {}, h("strong", {}, `“${words}”`)), ` ${t(`reason_${kind}`)}`),
  );
  const explanation = reasons.length > 0 ? h("ul", {}, ...reasons) : h("p", { dir: "auto" }, headline.text);

  const check = async (video: string): Promise<void> => {
    card.show(headingFor(verdict), explanation, h("p", { className: "quiet" }, t("viewersChecking")));
    const evidence = await ask("checkVideo", { video, unasked: false }).catch((): Evidence => ({}));
    checked();
    await showVerdict(card, headline, context, evidence);
  };
  const { video } = headline;
  const viewers = [
    ...(verdict.evidence ? describeEvidence(verdict.evidence) : []),
    video !== undefined &&
      !verdict.evidence?.viewers &&
      h(
        "div",
        { className: "choices" },
        button(t("viewersCheck"), () => check(video), "plain"),
      ),
  ];

  const report = h(
    "div",
    { className: "row" },
    button(t("reportLink"), () => act(entryFor(headline, "report"))),
  );
  const actions = verdict.clickbait ? choicesFor(headline, topic, policy, act) : [report];
  card.show(
    headingFor(verdict),
    explanation,
    cueBars(verdict),
    ...viewers,
    ...(policy.privateWindow ? [h("p", { className: "quiet" }, t("privateWindow"))] : actions),
  );
}
