import { h, logo, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import { toast } from "../../pages/widgets";
import { chartSection, showChart } from "./chart";
import { dataSection, problemSection, showProblem } from "./data";
import { historySection, placesSection, showEntries } from "./history";
import { hostSection, showHost } from "./host";
import { settingsSection, shortcutsSection, showSettings } from "./settings";

async function refresh(): Promise<void> {
  const [{ settings, problem }, entries] = await Promise.all([ask("status", {}), ask("entries", {})]);
  showSettings(settings);
  showProblem(problem);
  showEntries(entries);
}

async function refreshChart(): Promise<void> {
  showChart(await ask("tally", {}));
}

document.title = t("optionsTitle");
const [shortcuts] = await Promise.all([shortcutsSection(), refresh(), refreshChart(), showHost()]);
const heading = h("h1", {}, logo(32), t("optionsTitle"));
document.body.append(
  h(
    "main",
    {},
    heading,
    problemSection,
    settingsSection,
    chartSection,
    placesSection,
    historySection,
    hostSection,
    shortcuts,
    dataSection,
    toast,
  ),
);

chrome.storage.local.onChanged.addListener((changes) => {
  if ("profile" in changes) void refresh();
  if ("tally" in changes) void refreshChart();
});
