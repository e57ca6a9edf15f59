// The number on the toolbar icon, and the daily totals for the options page's chart.

import { tell } from "../lib/messages";
import { type Counts, dayOf } from "../lib/types";

const daysKept = 90;
const tallyDelayMs = 2000;

const framesByTab = new Map<number, Map<number, number>>();
let unsaved: Counts | undefined;

/** Starts the tab's count afresh. A frame may have reported before its page, so each is asked again. */
export function resetTab(tabId: number): Map<number, number> {
  const frames = new Map<number, number>();
  framesByTab.set(tabId, frames);
  tell(tabId, { command: "recount" });
  return frames;
}

export function forgetTab(tabId: number): void {
  framesByTab.delete(tabId);
}

export async function showCount(tabId: number, frameId: number, { marked, hidden }: Counts): Promise<void> {
  // Without an entry, the worker has restarted and lost the other frames' counts.
  const frames = framesByTab.get(tabId) ?? resetTab(tabId);
  frames.set(frameId, marked + hidden);
  const total = frames.values().reduce((sum, count) => sum + count, 0);
  await chrome.action.setBadgeText({ tabId, text: total > 0 ? String(total) : "" });
}

export async function readTally(): Promise<Record<string, Counts>> {
  return (await chrome.storage.local.get<{ tally?: Record<string, Counts> }>("tally")).tally ?? {};
}

export async function eraseTally(): Promise<void> {
  unsaved = undefined;
  await chrome.storage.local.remove("tally");
}

function sum(left: Counts | undefined, right: Counts): Counts {
  return { marked: (left?.marked ?? 0) + right.marked, hidden: (left?.hidden ?? 0) + right.hidden };
}

export function addToTally(added: Counts): void {
  if (added.marked + added.hidden === 0) return;
  if (!unsaved) setTimeout(() => void saveTally().catch(console.warn), tallyDelayMs);
  unsaved = sum(unsaved, added);
}

async function saveTally(): Promise<void> {
  const tally = await readTally();
  if (!unsaved) return;
  const today = dayOf(new Date());
  tally[today] = sum(tally[today], unsaved);
  unsaved = undefined;
  await chrome.storage.local.set({ tally: Object.fromEntries(Object.entries(tally).slice(-daysKept)) });
}
