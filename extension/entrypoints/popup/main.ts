import { button, fill, h, logo, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import type { FrameReport } from "../../lib/types";
import { attempt, labelledInput, toast } from "../../pages/widgets";
import { marksSection } from "./marks";

const reports = new Map<number, FrameReport>();
const siteName = h("span");
const site = labelledInput("", {});
const pause = labelledInput(t("pause"), {});
const summary = h("div");
const lists = h("div");
let renders = 0;
let shownMarks = "";

function summaryLines(top: FrameReport | undefined, markCount: number): string[] {
  const state = top?.policy?.state;
  if (!state) return [t("popupUnreachable")];
  if (state !== "on") return [t(`state_${state}`)];
  const total = (field: "read" | "foreign"): number => reports.values().reduce((sum, report) => sum + report[field], 0);
  const [read, foreign] = [total("read"), total("foreign")];
  if (read === 0) return [t("popupNothingRead")];
  return [
    ...(markCount === 0 && foreign < read ? [t("popupNoClickbait", read - foreign)] : []),
    ...(foreign * 5 > read ? [t("popupForeign", foreign, read)] : []),
  ];
}

async function render(tab: chrome.tabs.Tab): Promise<void> {
  const turn = ++renders;
  const top = reports.values().find((report) => report.top);
  const marks = [...reports.values()].flatMap((report) => report.marks);
  const { settings, problem } = await ask("status", {});
  const sections = await Promise.all([true, false].map((hidden) => marksSection(tab, marks, hidden)));
  if (turn !== renders) return;

  const host = top?.policy?.site ?? "";
  const choose = (action: "enable" | "disable"): Promise<unknown> => ask("record", { entry: { action, site: host } });
  siteName.textContent = t("siteSwitch", host);
  site.label.style.display = host && !tab.incognito && !settings.paused ? "" : "none";
  site.input.checked = top?.policy?.state === "on";
  site.input.onchange = () => attempt(() => choose(site.input.checked ? "enable" : "disable"));
  pause.input.checked = settings.paused;
  const lines = [...(problem ? [t("storeLocked")] : []), ...summaryLines(top, marks.length)];
  fill(summary, ...lines.map((line) => h("p", { className: "quiet" }, line)));
  // Rebuilding the lists would drop the keyboard's focus.
  if (shownMarks !== JSON.stringify(marks)) fill(lists, ...sections);
  shownMarks = JSON.stringify(marks);
}

site.label.append(siteName);
pause.input.onchange = () => attempt(() => ask("changeSettings", { settings: { paused: pause.input.checked } }));
const heading = h(
  "div",
  { className: "spread" },
  h("h1", {}, logo(22), "Unbait"),
  button(t("options"), () => chrome.runtime.openOptionsPage(), "plain"),
);
document.body.className = "popup";
document.body.append(h("main", {}, heading, h("section", {}, site.label, pause.label), summary, lists, toast));

const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
if (tab?.id !== undefined) {
  // Every frame of the tab answers on this port, now and whenever its marks change.
  const port = chrome.tabs.connect(tab.id);
  port.onMessage.addListener((report: FrameReport) => {
    reports.set(report.frame, report);
    void render(tab);
  });
  port.onDisconnect.addListener(() => {
    if (chrome.runtime.lastError) void render(tab);
  });
}
