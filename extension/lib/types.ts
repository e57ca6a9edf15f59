// The shapes that cross between the core, the worker, the page and our own screens.

export type Kind = "headline" | "video";
export type Mode = "badge" | "dim" | "hideBlocked" | "hideAll";
export type Action = "block" | "click" | "show" | "report" | "dismiss" | "enable" | "disable";
export type Scope = "learned" | "wording" | "topic" | "site" | "channel";
export type PageState = "on" | "paused" | "turnedOff" | "notChosen" | "sensitive" | "privateHost" | "password";

export interface Settings {
  mode: Mode;
  sensitivity: "low" | "normal" | "high";
  paused: boolean;
  onlyChosenSites: boolean;
  learnFromClicks: boolean;
  secondStage: boolean;
  checkVideos: boolean;
  checkAhead: boolean;
}

export interface Channel {
  id?: string;
  handle?: string;
  name?: string;
}

export interface Headline {
  text: string;
  kind: Kind;
  /** The publisher's host; absent when only a link wrapper is known. */
  site?: string;
  video?: string;
  channels?: Channel[];
  /** Met where the user asked for it, as in search results. */
  sought?: boolean;
}

export interface Entry {
  action: Action;
  scope?: Scope;
  kind?: Kind;
  text?: string;
  tags?: string[];
  site?: string;
  video?: string;
  channel?: Channel;
  time?: number;
}

export interface Patch {
  remove?: string[];
  put?: Entry[];
}

export interface Reason {
  kind: "list" | "withholds" | "hype" | "addresses" | "question" | "wording";
  words: string;
}

export interface Viewers {
  finding: "notEnoughEvidence" | "content" | "mixed" | "misleading";
  comments: number;
  score?: number;
  /** Its logit, where the host has judged. */
  baitRadar?: number;
  misled: number;
  fake: number;
  quote?: { text: string; likes: number };
}

/** Either what viewers say of a video, or why that is not known. */
export interface Evidence {
  viewers?: Viewers;
  byHost?: boolean;
  failure?:
    | "rateLimit"
    | "botCheck"
    | "resting"
    | "budgetSpent"
    | "consent"
    | "private"
    | "unavailable"
    | "commentsOff"
    | "refused"
    | "unexpected"
    | "unreachable";
}

/** As the page has loaded it; without a size if it could not. */
export interface ShownPicture {
  address: string;
  width: number;
  height: number;
}

export type ThumbnailFault = "broken" | "tooLarge";
/** The model's logit, or why there is none. */
export type Thumbnail = number | ThumbnailFault;

/** Text, an element or a button. */
export type CardPart =
  | string
  | { tag: keyof HTMLElementTagNameMap; properties: object; children: CardPart[] }
  | { label: string; className: string; does: Entry | "checkVideo" };

export interface HostStatus {
  state: "ready" | "missing" | "outdated" | "broken";
  detail: string;
}

export interface Verdict {
  /** Null for text that is not English. */
  score?: number | null;
  clickbait?: boolean;
  /** The verdict before this user's corrections. */
  clickbaitToAll?: boolean;
  hide?: boolean;
  /** No verdict yet: the second stage has to settle it. */
  doubtful?: boolean;
  reasons?: Reason[];
  /** From 0 to 1, for each cue of a video that was read. */
  cues?: { title?: number; thumbnail?: number; baitRadar?: number };
  because?: Entry;
  evidence?: Evidence;
  thumbnail?: Thumbnail;
}

export interface Policy {
  state: PageState;
  site: string;
  mode: Mode;
  /** Whether videos may be checked here unasked. */
  checksVideos: boolean;
  checksAhead: boolean;
  /** The user came here through a marked link, so the page's keywords are wanted. */
  wantsKeywords: boolean;
}

export interface Counts {
  marked: number;
  hidden: number;
}

export interface StoreProblem {
  kind: "damaged" | "newer";
  restorable: boolean;
}

/** What one frame tells the popup. */
export interface FrameReport {
  frame: number;
  top: boolean;
  policy?: Policy;
  read: number;
  foreign: number;
  marks: { headline: Headline; hidden: boolean }[];
}

export function entryFor({ text, kind, site, video, channels }: Headline, action: Action, scope?: Scope): Entry {
  return { action, scope, text, kind, site, video, channel: channels?.[0] };
}

export function channelLabel(channel: Channel | undefined): string | undefined {
  return channel?.name ?? channel?.handle ?? channel?.id;
}

/** The local date, as in 2027-01-31. */
export function dayOf(date: Date): string {
  return date.toLocaleDateString("sv");
}

export const youtubeHosts = ["youtube.com", "www.youtube.com", "m.youtube.com"];
