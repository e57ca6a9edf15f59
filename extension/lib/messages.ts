import type {
  Counts,
  Entry,
  Evidence,
  Headline,
  HostStatus,
  Patch,
  Policy,
  Settings,
  StoreProblem,
  Verdict,
} from "./types";

/** What a content script may ask of the worker. */
export interface PageRequests {
  hello(input: { url: string; showsPassword: boolean; first: boolean }): Policy;
  /** Without `settle`, doubtful headlines come back as such. */
  judge(input: { headlines: Headline[]; settle: boolean }): Verdict[];
  explain(input: { headlines: Headline[] }): Verdict[];
  topic(input: { text: string }): string;
  /** Gives the patch that undoes it. */
  record(input: { entry: Entry }): Patch;
  patch(input: { patch: Patch }): Patch;
  /** `certain` is false when only the link's menu was opened. */
  opened(input: { entry: Entry; url: string; certain: boolean }): void;
  keywords(input: { url: string; keywords: string[] }): void;
  counts(input: { now: Counts; added: Counts }): void;
  checkVideo(input: { video: string; unasked: boolean }): Evidence;
  readThumbnail(input: { video: string; picture: string }): boolean;
  mayReadPage(input: { url: string }): boolean;
  readPageStart(input: { url: string }): string;
}

/** What only our own screens may ask. */
export interface ScreenRequests {
  status(input: object): { settings: Settings; problem?: StoreProblem };
  changeSettings(input: { settings: Partial<Settings> }): void;
  entries(input: object): (Entry & { subject: string })[];
  hostStatus(input: object): HostStatus;
  tally(input: object): Record<string, Counts>;
  exportData(input: object): { profile: string; reports: string };
  importProfile(input: { text: string }): void;
  restore(input: object): void;
  erase(input: object): void;
}

export type Requests = PageRequests & ScreenRequests;
export type Input<Type extends keyof Requests> = Parameters<Requests[Type]>[0];
export type Reply<Value> = { value: Value } | { error: string };

/** What the worker and the popup tell a content script. */
export type PageCommand =
  | { command: "refresh" | "recount" | "toggleHidden" | "hideFocused" | "checkLink" | "reportLink" }
  | { command: "reveal"; text: string };

export async function ask<Type extends keyof Requests>(
  type: Type,
  input: Input<Type>,
): Promise<ReturnType<Requests[Type]>> {
  const reply: Reply<ReturnType<Requests[Type]>> = await chrome.runtime.sendMessage({ type, input });
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Answers a runtime message with the outcome of the work. A listener returns this. */
export function replyWith<Value>(work: Promise<Value>, respond: (reply: Reply<Value>) => void): true {
  work.then(
    (value) => {
      respond({ value });
    },
    (error: unknown) => {
      respond({ error: messageOf(error) });
    },
  );
  return true;
}

/** Many tabs have no content script, and that is no fault. */
export function tell(tabId: number, command: PageCommand, frameId?: number): void {
  chrome.tabs.sendMessage(tabId, command, { frameId }).catch(() => undefined);
}
