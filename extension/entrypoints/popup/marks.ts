import { button, type Child, h, t } from "../../lib/dom";
import { ask, tell } from "../../lib/messages";
import { type Action, channelLabel, entryFor, type FrameReport, type Headline, type Verdict } from "../../lib/types";
import { viewersSummary } from "../../lib/viewers";
import { attempt, say } from "../../pages/widgets";

const maxListed = 40;

function whyHidden({ text }: Headline, { because }: Verdict): string {
  if (!because) return t("becauseMode");
  const scope = because.scope ?? "learned";
  if (scope === "site" || scope === "channel")
    return t(`because_${scope}`, (scope === "site" ? because.site : channelLabel(because.channel)) ?? "");
  return because.text === text ? t("becauseSame") : t(`because_${scope}`, because.text ?? "");
}

function whyMarked({ reasons: [reason] = [], evidence }: Verdict): string {
  if (evidence?.viewers?.finding === "misleading") return viewersSummary(evidence.viewers);
  return reason ? `“${reason.words}” ${t(`reason_${reason.kind}`)}` : "";
}

function correction(label: string, headline: Headline, action: Action): HTMLElement {
  const record = async (): Promise<void> => {
    const patch = await ask("record", { entry: entryFor(headline, action) });
    say(t("saved"), () => ask("patch", { patch }));
  };
  return button(label, () => attempt(record), "plain");
}

/** What is hidden on the page, or what is marked, each with its reason. */
export async function marksSection(tab: chrome.tabs.Tab, marks: FrameReport["marks"], hidden: boolean): Promise<Child> {
  const all = marks.filter((mark) => mark.hidden === hidden).map(({ headline }) => headline);
  if (all.length === 0) return undefined;
  const headlines = all.slice(0, maxListed);
  const verdicts = await ask("explain", { headlines });
  const rows = headlines.map((headline, index) => {
    const verdict = verdicts[index] ?? {};
    const reveal = (): void => {
      tell(tab.id ?? 0, { command: "reveal", text: headline.text });
    };
    const actions = h(
      "div",
      { className: "row" },
      hidden && button(t("showAgain"), reveal, "plain"),
      !tab.incognito &&
        (verdict.hide
          ? correction(t("wronglyHidden"), headline, "show")
          : correction(t("notClickbait"), headline, "dismiss")),
    );
    const why = verdict.hide ? whyHidden(headline, verdict) : whyMarked(verdict);
    return h("li", {}, h("div", { dir: "auto" }, headline.text), h("div", { className: "quiet" }, why), actions);
  });
  const more = all.length > maxListed && h("p", { className: "quiet" }, t("popupMore", all.length - maxListed));
  return h(
    "section",
    {},
    h("h2", {}, t(hidden ? "popupHidden" : "popupMarked", all.length)),
    h("ul", {}, ...rows),
    more,
  );
}
