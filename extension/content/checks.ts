import type { Policy } from "../lib/types";
import type { Adapter } from "./adapters/adapter";
import type { Question } from "./judging";

export interface CheckContext {
  adapter: Adapter;
  /** Nothing while Unbait is off. */
  policy(): Policy | undefined;
  /** The worker now knows more of the unit. */
  checked(unit: HTMLElement): void;
}

/** Gathers more evidence on items that have had their first verdict. */
export interface Checks {
  judged(question: Question): void;
}

export type MakeChecks = new (context: CheckContext) => Checks;
