// The viewers' evidence in words, for the card and the popup.

import { t } from "./dom";
import type { Viewers } from "./types";

export function viewersSummary({ finding, comments, misled, fake }: Viewers): string {
  if (finding === "notEnoughEvidence") return t("viewersTooFew");
  if (misled + fake === 0) return t("viewersContent", comments);
  const parts = [
    misled > 0 && t(misled === 1 ? "viewerMisled" : "viewersMisled", misled, comments),
    fake > 0 && t(fake === 1 ? "viewerFake" : "viewersFake", fake, comments),
  ];
  return parts.filter(Boolean).join(" ");
}
