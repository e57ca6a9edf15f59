// The viewers' evidence in words, for the card and the popup.

import { type Child, h, t } from "./dom";
import type { Evidence, Viewers } from "./types";

export function viewersSummary({ finding, comments, misled, fake }: Viewers): string {
  if (finding === "notEnoughEvidence") return t("viewersTooFew");
  if (misled + fake === 0) return t("viewersContent", comments);
  const parts = [
    misled > 0 && t(misled === 1 ? "viewerMisled" : "viewersMisled", misled, comments),
    fake > 0 && t(fake === 1 ? "viewerFake" : "viewersFake", fake, comments),
  ];
  return parts.filter(Boolean).join(" ");
}

export function describeEvidence({ viewers, failure, byHost }: Evidence): Child[] {
  if (!viewers) return [h("p", { className: "quiet" }, t("viewersFailed", t(`failure_${failure ?? "unexpected"}`)))];
  const quote = viewers.finding === "misleading" && viewers.quote;
  return [
    h("p", {}, viewersSummary(viewers)),
    quote &&
      h(
        "blockquote",
        {},
        h("bdi", {}, `“${quote.text}”`),
        h("div", { className: "quiet" }, t("viewersLikes", quote.likes.toLocaleString())),
      ),
    byHost === true && h("p", { className: "quiet" }, t("viewersByHost")),
  ];
}
