import "../../pages/style.css";
import { button, h, logo, t } from "../../lib/dom";

const example = h("p", { className: "example row" }, t("welcomeExample"), logo(18));

document.body.append(
  h(
    "main",
    {},
    h("h1", {}, logo(36), t("welcomeTitle")),
    h("p", {}, t("welcomeLead")),
    h("section", {}, h("h2", {}, t("welcomeBadgeHeading")), example, h("p", {}, t("welcomeBadge"))),
    h("section", {}, h("h2", {}, t("welcomeStoredHeading")), h("p", {}, t("welcomeStored"))),
    h("section", {}, h("h2", {}, t("welcomeLocalHeading")), h("p", {}, t("welcomeLocal"))),
    h(
      "p",
      {},
      button(t("options"), () => chrome.runtime.openOptionsPage()),
    ),
  ),
);
