// Parts that the popup and the options page share.

import "./style.css";
import { button, fill, h, t } from "../lib/dom";
import { messageOf } from "../lib/messages";

export const toast = h("div", { className: "toast row", role: "status" });
let toastTimer: number | undefined;

export function say(message: string, undo?: () => Promise<unknown>): void {
  fill(toast, message, undo && button(t("undo"), () => attempt(() => undo().then(() => fill(toast))), "plain"));
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(toast), 15_000);
}

/** Runs a change, and says so if it was not saved. */
export async function attempt(change: () => Promise<unknown>): Promise<void> {
  await change().catch((error: unknown) => {
    say(t("notSaved", messageOf(error)));
  });
}

export function labelledInput(
  label: string,
  properties: Partial<HTMLInputElement>,
): { label: HTMLElement; input: HTMLInputElement } {
  const input = h("input", { type: "checkbox", ...properties });
  return { label: h("label", {}, input, label), input };
}
