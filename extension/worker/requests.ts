import { t } from "../lib/dom";
import { type PageRequests, type ScreenRequests, tell } from "../lib/messages";
import { type Entry, type PageState, type Patch, youtubeHosts } from "../lib/types";
import { describeCard } from "./card";
import { addToTally, eraseTally, readTally, resetTab, showCount } from "./counts";
import { checkVideo, evidenceCache, knownEvidence } from "./evidence";
import { hostStatus } from "./host";
import { type EvidenceOf, explain, judge } from "./judge";
import { mayReadPage, readPageStart } from "./page-start";
import { type Services, services } from "./services";
import type { Change, Store } from "./store";
import { readThumbnail, thumbnails } from "./thumbnails";

type Context = Services & { sender: chrome.runtime.MessageSender };
type Handlers<Requests> = {
  [Type in keyof Requests]: Requests[Type] extends (input: infer Input) => infer Output
    ? (input: Input, context: Context) => Promise<Output>
    : never;
};

// The marked link that the user last went for. Its address is held in memory only.
let expected: { entry: Entry; url: string; certain: boolean } | undefined;

async function refreshTabs(): Promise<void> {
  for (const { id } of await chrome.tabs.query({})) if (id !== undefined) tell(id, { command: "refresh" });
}

export async function changeEverywhere(store: Store, change: Change): Promise<Patch> {
  const undo = await store.change(change);
  await refreshTabs();
  return undo;
}

function stamped(entry: Entry): Change {
  return { record: { ...entry, time: Date.now() } };
}

function refusePrivate({ tab }: chrome.runtime.MessageSender): void {
  if (tab?.incognito) throw new Error(t("privateWindow"));
}

function frameOf(address: string): { host: string; path: string } {
  const url = URL.parse(address);
  return { host: url?.hostname ?? "", path: url?.pathname ?? "" };
}

function isOnYouTube({ url, tab, frameId }: chrome.runtime.MessageSender): boolean {
  return frameId === 0 && !tab?.incognito && youtubeHosts.includes(frameOf(url ?? "").host);
}

/** A badge that came of a check would tell any other site what the user has looked at. */
async function evidenceFor(sender: chrome.runtime.MessageSender): Promise<EvidenceOf> {
  if (!isOnYouTube(sender) && sender.origin !== location.origin) return () => ({});
  const [evidence, pictures] = await Promise.all([knownEvidence(), thumbnails.all()]);
  return (video = "") => ({ evidence: evidence.get(video), thumbnail: pictures.get(video) });
}

const pageHandlers: Handlers<PageRequests> = {
  async hello({ url, showsPassword, first }, { core, store, sender }) {
    const { tab, frameId } = sender;
    const top = frameId === 0;
    if (top && first && tab?.id !== undefined) resetTab(tab.id);
    const frames = (top ? [url] : [tab?.url ?? "", url]).map(frameOf);
    const page = await core.request<{ state: PageState; site: string }>({ type: "page", frames, showsPassword });
    const wantsKeywords = top && first && !tab?.incognito && expected?.url === url;
    const { mode, checkVideos, checkAhead } = await store.settings();
    const checksVideos = checkVideos && page.state === "on" && isOnYouTube(sender);
    return { ...page, mode, wantsKeywords, checksVideos, checksAhead: checksVideos && checkAhead };
  },
  judge: async ({ headlines, settle }, { core, sender }) => judge(core, headlines, await evidenceFor(sender), settle),
  async card({ headline, fetched }, { core, store, sender }) {
    const [judged] = await explain(core, [headline], await evidenceFor(sender));
    const verdict = { ...judged, evidence: fetched ?? judged?.evidence };
    const { topic } = await core.request<{ topic: string }>({ type: "topic", text: headline.text });
    const { mode } = await store.settings();
    return describeCard({ headline, verdict, topic, mode, privateWindow: sender.tab?.incognito ?? false });
  },
  async checkVideo({ video, unasked }, { core, store, sender }) {
    if (unasked && !(isOnYouTube(sender) && (await store.settings()).checkVideos)) return {};
    return checkVideo(core, video, sender.tab?.incognito ?? false);
  },
  readThumbnail: async ({ video, picture }, { core, store, sender }) =>
    isOnYouTube(sender) && (await store.settings()).checkVideos && readThumbnail(core, video, picture),
  async record({ entry }, { store, sender }) {
    refusePrivate(sender);
    return changeEverywhere(store, stamped(entry));
  },
  async patch({ patch }, { store, sender }) {
    refusePrivate(sender);
    return changeEverywhere(store, { patch });
  },
  // A click does not refresh open tabs: nothing should move unless the user asked for it.
  async opened(opening, { store, sender }) {
    if (sender.tab?.incognito) return;
    expected = opening;
    if (opening.certain) await store.change(stamped(opening.entry));
  },
  async keywords({ url, keywords }, { store }) {
    if (expected?.url !== url) return;
    const { entry, certain } = expected;
    expected = undefined;
    if (!certain || keywords.length > 0) await store.change(stamped({ ...entry, tags: keywords }));
  },
  async counts({ now, added }, { sender: { tab, frameId } }) {
    if (tab?.id === undefined) return;
    if (!tab.incognito) addToTally(added);
    await showCount(tab.id, frameId ?? 0, now);
  },
  mayReadPage: ({ url }, { core }) => mayReadPage(core, url),
  readPageStart: ({ url }, { core }) => readPageStart(core, url),
};

const screenHandlers: Handlers<ScreenRequests> = {
  explain: async ({ headlines }, { core, sender }) => explain(core, headlines, await evidenceFor(sender)),
  status: async (_, { store }) => ({ settings: await store.settings(), problem: store.problem }),
  async changeSettings({ settings }, { store }) {
    await changeEverywhere(store, { settings });
  },
  entries: (_, { store }) => store.read("entries"),
  hostStatus,
  tally: readTally,
  exportData: (_, { store }) => store.read("export"),
  async importProfile({ text }, { store }) {
    await changeEverywhere(store, { import: text });
  },
  async restore(_, { store }) {
    await store.restore();
  },
  async erase(_, { store }) {
    await changeEverywhere(store, { erase: true });
    await Promise.all([eraseTally(), evidenceCache.erase(), thumbnails.erase()]);
  },
};

export async function answer(type: string, input: unknown, sender: chrome.runtime.MessageSender): Promise<unknown> {
  const handlers = sender.origin === location.origin ? { ...pageHandlers, ...screenHandlers } : pageHandlers;
  if (!Object.hasOwn(handlers, type)) throw new Error(`Unknown request: ${type}`);
  const handler = handlers[type as keyof typeof handlers] as (input: unknown, context: Context) => Promise<unknown>;
  return handler(input, { ...(await services()), sender });
}
