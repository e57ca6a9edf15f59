// What a card says and offers. It is put together here, which keeps it out of the script that every page loads.

import { t } from "../lib/dom";
import {
  type Action,
  type CardPart,
  channelLabel,
  entryFor,
  type Evidence,
  type Headline,
  type Mode,
  type Scope,
  type Verdict,
} from "../lib/types";
import { viewersSummary } from "../lib/viewers";

type Part = CardPart | false | undefined;

export interface CardFacts {
  headline: Headline;
  verdict: Verdict;
  topic: string;
  mode: Mode;
  privateWindow: boolean;
}

function part(tag: keyof HTMLElementTagNameMap, properties: object, ...children: Part[]): CardPart {
  return { tag, properties, children: children.flatMap((child) => child || []) };
}

function note(text: string): CardPart {
  return part("p", { className: "quiet" }, text);
}

function headingFor({ clickbait, score, evidence }: Verdict): string {
  const finding = evidence?.viewers?.finding;
  if (finding === "misleading") return t("verdictMisleading");
  if (clickbait && finding === "content") return t("verdictHyped");
  if (clickbait) return t((score ?? 1) >= 0.75 ? "verdictClickbait" : "verdictLikely");
  return t(score === null ? "verdictForeign" : "verdictFine");
}

function explanation({ text }: Headline, { clickbait, clickbaitToAll, evidence, reasons = [] }: Verdict): CardPart {
  // The words of a plain title are no reason for what viewers found.
  const byTitle = clickbait && (clickbaitToAll || evidence?.viewers?.finding !== "misleading");
  const items = reasons.map(({ kind, words }) =>
    part("li", {}, part("bdi", {}, part("strong", {}, `“${words}”`)), ` ${t(`reason_${kind}`)}`),
  );
  return byTitle && items.length > 0 ? part("ul", {}, ...items) : part("p", { dir: "auto" }, text);
}

function cueBars({ cues, evidence, thumbnail }: Verdict): Part[] {
  const values = { ...cues, comments: evidence?.viewers?.score };
  const bars = (["title", "thumbnail", "comments", "baitRadar"] as const).map(
    (cue) => values[cue] !== undefined && part("label", {}, t(`cue_${cue}`), part("meter", { value: values[cue] })),
  );
  return [
    cues && part("div", { className: "cues quiet" }, ...bars),
    typeof thumbnail === "string" && note(t(`thumbnail_${thumbnail}`)),
  ];
}

function whatViewersSay({ viewers, failure, byHost }: Evidence): Part[] {
  if (!viewers) return [note(t("viewersFailed", t(`failure_${failure ?? "unexpected"}`)))];
  const quote = viewers.finding === "misleading" && viewers.quote;
  return [
    part("p", {}, viewersSummary(viewers)),
    quote &&
      part(
        "blockquote",
        {},
        part("bdi", {}, `“${quote.text}”`),
        part("div", { className: "quiet" }, t("viewersLikes", quote.likes.toLocaleString())),
      ),
    byHost === true && note(t("viewersByHost")),
  ];
}

function choicesFor({ headline, verdict, topic, mode }: CardFacts): Part[] {
  const choice = (label: string, action: Action, scope?: Scope, className = "plain"): CardPart => ({
    label,
    className,
    does: entryFor(headline, action, scope),
  });
  const row = (...choices: Part[]): CardPart => part("div", { className: "row" }, ...choices);
  if (!verdict.clickbait) return [row(choice(t("reportLink"), "report", undefined, ""))];
  const dismiss = choice(t("notClickbait"), "dismiss", undefined, "");
  if (mode !== "hideBlocked" && mode !== "hideAll") return [row(dismiss)];

  const channel = channelLabel(headline.channels?.[0]);
  const site = headline.kind === "headline" ? headline.site?.replace(/^www\./, "") : undefined;
  return [
    row(choice(t("hideLikeThis"), "block", "learned", "primary"), dismiss),
    part(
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

export function describeCard(facts: CardFacts): { heading: string; parts: CardPart[] } {
  const { headline, verdict, privateWindow } = facts;
  const parts = [
    explanation(headline, verdict),
    ...cueBars(verdict),
    ...(verdict.evidence ? whatViewersSay(verdict.evidence) : []),
    headline.video !== undefined &&
      !verdict.evidence?.viewers &&
      part("div", { className: "choices" }, { label: t("viewersCheck"), className: "plain", does: "checkVideo" }),
    ...(privateWindow ? [note(t("privateWindow"))] : choicesFor(facts)),
  ];
  return { heading: headingFor(verdict), parts: parts.flatMap((each) => each || []) };
}
