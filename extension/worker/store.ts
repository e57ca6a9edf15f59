import { t } from "../lib/dom";
import { takingTurns } from "../lib/turns";
import type { Entry, Patch, Settings, StoreProblem } from "../lib/types";
import { type Core, CoreError } from "../lib/core";

export type Change =
  { record: Entry } | { patch: Patch } | { settings: Partial<Settings> } | { import: string } | { erase: true };

/** The only writer of the user's profile. A change counts once it is stored, and changes take turns. */
export class Store {
  problem?: StoreProblem;
  readonly #core: Core;
  readonly #inTurn = takingTurns();

  private constructor(core: Core) {
    this.#core = core;
  }

  static async open(core: Core): Promise<Store> {
    const store = new Store(core);
    const { profile } = await chrome.storage.local.get("profile");
    const fault = await store.#load(profile);
    if (!fault) return store;
    const { backup } = await chrome.storage.local.get("backup");
    // Until the user decides, the last good copy is in force and nothing is written.
    if (profile !== undefined || backup !== undefined)
      store.problem = { kind: fault, restorable: !(await store.#load(backup)) };
    return store;
  }

  /** Waits for the changes under way, since storage may announce one before it has taken effect. */
  read<Result>(type: "settings" | "entries" | "export"): Promise<Result> {
    return this.#inTurn(() => this.#core.request({ type }));
  }

  settings(): Promise<Settings> {
    return this.read("settings");
  }

  /** Gives the patch that undoes the change. */
  change(change: Change): Promise<Patch> {
    return this.#inTurn(async () => {
      if (this.problem && !("erase" in change)) throw new Error(t("storeLocked"));
      const undo = await this.#write(change);
      if ("erase" in change) await chrome.storage.local.remove("unreadable");
      return undo;
    });
  }

  /** Makes the last good copy the profile, and sets the unreadable one aside. */
  restore(): Promise<unknown> {
    return this.#inTurn(async () => {
      const { profile } = await chrome.storage.local.get("profile");
      if (this.problem?.restorable) await this.#write({ patch: {} }, { unreadable: profile });
    });
  }

  async #write(change: Change, more: object = {}): Promise<Patch> {
    const { profile, undo } = await this.#core.request<{ profile: string; undo: Patch }>({ type: "change", ...change });
    // One call, which the browser stores whole or not at all.
    await chrome.storage.local.set({ profile, backup: profile, ...more });
    await this.#core.request({ type: "commit" });
    this.problem = undefined;
    return undo;
  }

  async #load(profile: unknown): Promise<StoreProblem["kind"] | undefined> {
    try {
      await this.#core.request({ type: "load", profile });
      return undefined;
    } catch (error) {
      if (!(error instanceof CoreError)) throw error;
      return error.code === "newer_format" ? "newer" : "damaged";
    }
  }
}
