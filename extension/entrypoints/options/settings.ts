import { button, h, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import type { Settings } from "../../lib/types";
import { attempt, labelledInput } from "../../pages/widgets";

const modes = ["badge", "dim", "hideBlocked", "hideAll"] as const;
const sensitivities = ["low", "normal", "high"] as const;
const switches = ["paused", "onlyChosenSites", "learnFromClicks", "secondStage", "checkVideos", "checkAhead"] as const;

const inputs: { input: HTMLInputElement; name: keyof Settings }[] = [];
let saving = 0;

export function showSettings(settings: Settings): void {
  // Or a write from another tab would flip back the control that the user has just set.
  if (saving > 0) return;
  for (const { input, name } of inputs)
    input.checked = settings[name] === (input.type === "radio" ? input.value : true);
}

function control(label: string, name: keyof Settings, value?: string): HTMLElement {
  const { label: element, input } = labelledInput(
    label,
    value === undefined ? { name } : { name, type: "radio", value },
  );
  inputs.push({ input, name });
  input.onchange = async () => {
    saving++;
    await attempt(() => ask("changeSettings", { settings: { [name]: value ?? input.checked } }));
    saving--;
    showSettings((await ask("status", {})).settings);
  };
  return element;
}

function group(legend: string, controls: HTMLElement[]): HTMLElement {
  return h("fieldset", {}, h("legend", {}, legend), ...controls);
}

export const settingsSection = h(
  "section",
  {},
  group(
    t("modeHeading"),
    modes.map((mode) => control(t(`mode_${mode}`), "mode", mode)),
  ),
  group(
    t("sensitivityHeading"),
    sensitivities.map((level) => control(t(`sensitivity_${level}`), "sensitivity", level)),
  ),
  group(
    t("switchesHeading"),
    switches.map((name) => control(t(name), name)),
  ),
);

function openShortcutSettings(): Promise<unknown> {
  return import.meta.env.FIREFOX
    ? (chrome.commands as unknown as { openShortcutSettings(): Promise<void> }).openShortcutSettings()
    : chrome.tabs.create({ url: "chrome://extensions/shortcuts" });
}

export async function shortcutsSection(): Promise<HTMLElement> {
  const rows = (await chrome.commands.getAll()).map(({ name, description, shortcut = "" }) =>
    h(
      "li",
      { className: "spread" },
      name === "_execute_action" ? t("shortcutOpenPopup") : description,
      h("kbd", {}, shortcut || t("shortcutUnset")),
    ),
  );
  const change = button(t("shortcutsChange"), openShortcutSettings, "plain");
  return h("section", {}, h("h2", {}, t("shortcuts")), h("ul", {}, ...rows), change);
}
