import { button, h, logo, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import { attempt, labelledInput, toast } from "../../pages/widgets";

const example = h("p", { className: "example row" }, t("welcomeExample"), logo(18));

const videos = labelledInput(t("checkVideos"), { checked: (await ask("status", {})).settings.checkVideos });
videos.input.onchange = () => attempt(() => ask("changeSettings", { settings: { checkVideos: videos.input.checked } }));

document.body.append(
  h(
    "main",
    {},
    h("h1", {}, logo(36), t("welcomeTitle")),
    h("p", {}, t("welcomeLead")),
    h("section", {}, h("h2", {}, t("welcomeBadgeHeading")), example, h("p", {}, t("welcomeBadge"))),
    h("section", {}, h("h2", {}, t("welcomeStoredHeading")), h("p", {}, t("welcomeStored"))),
    h("section", {}, h("h2", {}, t("welcomeLocalHeading")), h("p", {}, t("welcomeLocal"))),
    h("section", {}, h("h2", {}, t("welcomeVideosHeading")), h("p", {}, t("welcomeVideos")), videos.label),
    toast,
    h(
      "p",
      {},
      button(t("options"), () => chrome.runtime.openOptionsPage()),
    ),
  ),
);
