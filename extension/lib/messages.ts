import type {
  CardPart,
  Counts,
  Entry,
  Evidence,
  Headline,
  HostStatus,
  Patch,
  Policy,
  Settings,
  ShownPicture,
  StoreProblem,
  Verdict,
} from "./types";

/** What a content script may ask of the worker. */
export interface PageRequests {
  hello(input: { url: string; showsPassword: boolean; first: boolean }): Policy;
  /** Without `settle`, doubtful headlines come back as such. */
  judge(input: { headlines: Headline[]; settle: boolean }): Verdict[];
  /** `fetched` is what a check that the user asked for has just found. */
  card(input: { headline: Headline; fetched?: Evidence }): { heading: string; parts: CardPart[] };
  /** Gives the patch that undoes it. */
  record(input: { entry: Entry }): Patch;
  patch(input: { patch: Patch }): Patch;
  /** `certain` is false when only the link's menu was opened. */
  opened(input: { entry: Entry; url: string; certain: boolean }): void;
  keywords(input: { url: string; keywords: string[] }): void;
  counts(input: { now: Counts; added: Counts }): void;
  checkVideo(input: { video: string; unasked: boolean }): Evidence;
  readThumbnail(input: { video: string; picture: ShownPicture }): boolean;
  mayReadPage(input: { url: string }): boolean;
  readPageStart(input: { url: string }): string;
}

/** What only our own screens may ask. */
export interface ScreenRequests {
  explain(input: { headlines: Headline[] }): Verdict[];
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
  return valueOf(await chrome.runtime.sendMessage<object, Reply<ReturnType<Requests[Type]>>>({ type, input }));
}

export function valueOf<Value>(reply: Reply<Value>): Value {
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}

/** False in a page's script once the extension has been updated or disabled: it then has no strings and no worker. */
export function isInstalled(): boolean {
  return Boolean((chrome.runtime as typeof chrome.runtime | undefined)?.id);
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
