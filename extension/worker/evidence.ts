// What viewers say of a video. The cache amounts to a watch history, so it lives in session storage only.

import type { Evidence, Viewers } from "../lib/types";
import { spend } from "./budget";
import type { Core } from "./core";
import { askHost, hostStatus } from "./host";
import { post } from "./youtube-http";

const cacheSize = 300;
const keepMs = 6 * 3600_000;
const keepFailureMs = 2 * 60_000;

type Cache = Map<string, Evidence & { until: number }>;

interface Step {
  request?: { url: string; body: string };
  video?: object;
  failure?: Evidence["failure"];
  rest?: boolean;
}

let loaded: Promise<Cache> | undefined;
const underWay = new Map<string, Promise<Evidence>>();

function cache(): Promise<Cache> {
  loaded ??= chrome.storage.session
    .get<{ evidence?: [string, Evidence & { until: number }][] }>("evidence")
    .then(({ evidence }) => new Map(evidence));
  return loaded;
}

export async function knownEvidence(): Promise<(video: string | undefined) => Evidence | undefined> {
  const known = await cache();
  return (video) => {
    const entry = known.get(video ?? "");
    return entry && entry.until > Date.now() ? entry : undefined;
  };
}

async function remember(video: string, evidence: Evidence): Promise<void> {
  const known = await cache();
  known.delete(video);
  known.set(video, { ...evidence, until: Date.now() + (evidence.viewers ? keepMs : keepFailureMs) });
  for (const [key, { until }] of known) if (until < Date.now() || known.size > cacheSize) known.delete(key);
  await chrome.storage.session.set({ evidence: [...known] });
}

export async function eraseEvidence(): Promise<void> {
  (await cache()).clear();
  await chrome.storage.session.remove("evidence");
}

async function collect(core: Core, id: string, forHost: boolean): Promise<Step> {
  let step = await core.request<Step>({ type: "collect", id, forHost, now: Date.now() / 1000 });
  // A request that gets no answer goes in as status 0, so that the core keeps what it has.
  while (step.request)
    step = await core.request({ type: "collect", id, ...(await post(step.request).catch(() => ({ status: 0 }))) });
  return step;
}

async function gather(core: Core, id: string): Promise<Evidence> {
  const answer = await spend(core, "video");
  if (answer !== "granted") return { failure: answer };
  // Only the host has a use for replies and the transcript.
  const withHost = (await hostStatus()).state === "ready";
  const { video, failure, rest } = await collect(core, id, withHost);
  if (rest) await spend(core, "rest");
  if (!video) return { failure };
  const fromHost = withHost ? await askHost<Viewers>({ type: "video", video }).catch(() => undefined) : undefined;
  const viewers = fromHost ?? (await core.request<Viewers>({ type: "viewers", video }));
  if (viewers.comments === 0 && failure && failure !== "commentsOff") return { failure };
  return { viewers, byHost: fromHost !== undefined };
}

/** With `forget`, as in a private window, the video is not remembered. */
export async function checkVideo(core: Core, id: string, forget: boolean): Promise<Evidence> {
  const known = (await knownEvidence())(id);
  if (known?.viewers) return known;
  const gathering = underWay.get(id) ?? gather(core, id).finally(() => underWay.delete(id));
  underWay.set(id, gathering);
  const evidence = await gathering;
  if (!forget) await remember(id, evidence);
  return evidence;
}
