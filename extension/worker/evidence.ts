// What viewers say of a video.

import type { Evidence, Viewers } from "../lib/types";
import { spend } from "./budget";
import type { Core } from "../lib/core";
import { askHost, hostStatus } from "./host";
import { SessionCache } from "./session-cache";
import { post } from "./youtube-http";

const keepMs = 6 * 3600_000;
const keepFailureMs = 2 * 60_000;

interface Step {
  request?: { url: string; body: string };
  video?: object;
  failure?: Evidence["failure"];
  rest?: boolean;
}

export const evidenceCache = new SessionCache<Evidence & { until: number }>("evidence", 300);
const underWay = new Map<string, Promise<Evidence>>();

export async function knownEvidence(): Promise<ReadonlyMap<string, Evidence>> {
  const known = await evidenceCache.all();
  for (const [video, { until }] of known) if (until < Date.now()) known.delete(video);
  return known;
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
  const known = (await knownEvidence()).get(id);
  if (known?.viewers) return known;
  const gathering = underWay.get(id) ?? gather(core, id).finally(() => underWay.delete(id));
  underWay.set(id, gathering);
  const evidence = await gathering;
  if (!forget)
    await evidenceCache.set(id, { ...evidence, until: Date.now() + (evidence.viewers ? keepMs : keepFailureMs) });
  return evidence;
}
