import { button, type Child, fill, h, t } from "../../lib/dom";
import { ask, messageOf } from "../../lib/messages";
import type { StoreProblem } from "../../lib/types";
import { attempt, say } from "../../pages/widgets";

const maxImportBytes = 20 * 1024 * 1024;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function confirmFirst(label: string, content: Child[], action?: () => unknown): void {
  const dialog = h("dialog", {
    ariaLabel: label,
    onclose: () => {
      dialog.remove();
    },
  });
  const confirm = (): void => {
    dialog.close();
    action?.();
  };
  const buttons = h(
    "p",
    { className: "row" },
    button(t("cancel"), () => {
      dialog.close();
    }),
    action && button(label, confirm, "primary"),
  );
  document.body.append(fill(dialog, ...content, buttons));
  dialog.showModal();
}

async function exportBackup(): Promise<void> {
  download("unbait-backup.json", (await ask("exportData", {})).profile);
}

async function previewReports(): Promise<void> {
  const { reports } = await ask("exportData", {});
  const preview = h("textarea", { readOnly: true, rows: 10, value: reports, ariaLabel: t("exportReports") });
  if (reports)
    confirmFirst(t("download"), [h("p", {}, t("reportsNote")), preview], () => {
      download("unbait-reports.jsonl", reports);
    });
  else say(t("reportsEmpty"));
}

async function importBackup(): Promise<void> {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    if (file.size > maxImportBytes) throw new Error(t("importTooLarge"));
    await ask("importProfile", { text: await file.text() });
    say(t("imported"));
  } catch (error) {
    say(t("importFailed", messageOf(error)));
  }
  picker.value = "";
}

function erase(): void {
  const work = async (): Promise<void> => {
    await ask("erase", {});
    say(t("erased"));
  };
  confirmFirst(t("eraseConfirm"), [h("p", {}, t("eraseQuestion"))], () => attempt(work));
}

async function downloadUnreadable(): Promise<void> {
  const { profile } = await chrome.storage.local.get("profile");
  download("unbait-unreadable.json", typeof profile === "string" ? profile : JSON.stringify(profile ?? null));
}

const picker = h("input", { type: "file", accept: ".json", hidden: true, onchange: importBackup });

export const problemSection = h("section", { className: "problem", role: "alert", hidden: true });

export function showProblem(problem: StoreProblem | undefined): void {
  problemSection.hidden = !problem;
  if (!problem) return;
  const restore = problem.restorable && button(t("restore"), () => attempt(() => ask("restore", {})), "primary");
  fill(
    problemSection,
    h("p", {}, t(`problem_${problem.kind}`)),
    h("p", { className: "row" }, restore, button(t("downloadUnreadable"), downloadUnreadable)),
  );
}

export const dataSection = h(
  "section",
  {},
  h("h2", {}, t("dataHeading")),
  h("p", { className: "quiet" }, t("dataNote")),
  h(
    "p",
    { className: "row" },
    button(t("exportBackup"), exportBackup),
    button(t("importBackup"), () => {
      picker.click();
    }),
    button(t("exportReports"), previewReports),
    button(t("erase"), erase),
    picker,
  ),
);
