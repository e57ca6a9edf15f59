// YouTube renames its classes often; tag names and links have held for years.

import type { Channel } from "../../lib/types";
import { type Adapter, cleanText, type Item } from "./adapter";
import { targetOf, videoIdOf } from "./links";

const tiles = [
  "yt-lockup-view-model", // Home, search, sidebar and channel pages
  "ytd-rich-grid-media", // Home and channel pages, older
  "ytd-grid-video-renderer",
  "ytd-video-renderer", // Search and history
  "ytd-compact-video-renderer", // Sidebar, older
  "ytd-playlist-video-renderer",
  "ytd-playlist-panel-video-renderer",
  "ytm-shorts-lockup-view-model", // Shorts, on the desktop site too
  "ytd-reel-item-renderer",
  "ytm-video-with-context-renderer", // m.youtube.com
  "ytm-compact-video-renderer",
  "ytm-video-card-renderer",
  "ytm-playlist-video-renderer",
  "ytm-playlist-panel-video-renderer",
].join();
const watched = "ytd-watch-metadata, ytm-slim-video-information-renderer";
const cells =
  "ytd-rich-item-renderer, ytm-rich-item-renderer, ytm-shorts-lockup-view-model-v2, .ytGridShelfViewModelGridShelfItem";
const shelves =
  "ytd-rich-section-renderer, ytd-reel-shelf-renderer, ytd-shelf-renderer, grid-shelf-view-model, ytm-rich-section-renderer, ytm-reel-shelf-renderer";
const ownLists = "ytd-playlist-panel-video-renderer, ytm-playlist-panel-video-renderer";
const bylines = "ytd-channel-name #text, #byline, [class*=ItemByline], .subhead";
const soughtPaths = /^\/(results|playlist|feed\/(subscriptions|history|playlists|library|you))|\/search$/;

function channelAt(path: string): Channel | undefined {
  const [, id, handle] = /^\/(?:channel\/(UC[\w-]{22})|(@[^/]+))/.exec(path) ?? [];
  if (handle) return { handle: new URLSearchParams(`h=${handle}`).get("h") ?? handle };
  return id ? { id } : undefined;
}

/** In a lockup the first of two rows names the channel; a lone row holds the views. */
function bylineOf(tile: HTMLElement): string {
  const rows = tile.querySelector("yt-content-metadata-view-model")?.children;
  return cleanText((tile.querySelector(bylines) ?? (rows?.[1] && rows[0]?.firstElementChild))?.textContent);
}

function channelsOf(tile: HTMLElement): Channel[] {
  const linked = [...tile.querySelectorAll("a")].flatMap((link) => {
    const channel = channelAt(link.pathname);
    return channel ? [{ ...channel, name: cleanText(link.textContent) || undefined }] : [];
  });
  const byline = bylineOf(tile);
  if (tile.querySelector("yt-avatar-stack-view-model") || new Set(linked.flatMap(({ name }) => name ?? [])).size > 1) {
    const names = linked.some(({ name }) => name)
      ? []
      : byline.split(/, | and | & /).filter((name) => name && !/^\d+ more$/.test(name));
    return [
      ...linked.filter(({ name }) => name),
      ...names.map((name) => ({ name })),
      ...linked.filter(({ name }) => !name),
    ];
  }
  // A channel's own page leaves its name off the tiles.
  const owner: Channel = linked.length === 0 && !byline ? (channelAt(location.pathname) ?? {}) : {};
  for (const { id, handle, name } of [...linked, { name: byline || undefined } as Channel]) {
    owner.id ??= id;
    owner.handle ??= handle;
    owner.name ??= name;
  }
  return (owner.id ?? owner.handle ?? owner.name) ? [owner] : [];
}

function readWatched(metadata: HTMLElement): Item | undefined {
  const title = metadata.querySelector<HTMLElement>("h1, h2");
  const text = cleanText(title?.textContent);
  // The address changes before the title does, and the attribute with it.
  const video = metadata.getAttribute("video-id") ?? videoIdOf(targetOf(location.href));
  return title && text && video
    ? { link: title, title, watching: true, headline: { text, kind: "video", video, sought: true } }
    : undefined;
}

function read(tile: HTMLElement): Item | undefined {
  if (tile.matches(watched)) return readWatched(tile);
  // Tiles nest, and the innermost speaks. Adverts and whole playlists are not videos.
  if (
    tile.querySelector(tiles) ||
    tile.closest("ytd-ad-slot-renderer, ad-slot-renderer") ||
    tile.querySelector("yt-collection-thumbnail-view-model")
  )
    return undefined;
  const links = [...tile.querySelectorAll("a")].filter((link) => videoIdOf(targetOf(link.href)));
  const heading = tile.querySelector<HTMLElement>("#video-title") ?? tile.querySelector<HTMLElement>("h3, h4");
  const link = links.findLast((each) => each.contains(heading) || heading?.contains(each)) ?? links[0];
  if (!link) return undefined;
  const title = heading && !heading.contains(link) ? heading : link;
  // Another extension may keep the old title beside its own, hidden.
  const text =
    cleanText(title.childElementCount > 1 ? title.innerText : title.textContent) || cleanText(heading?.title);
  if (!text) return undefined;
  const sought = soughtPaths.test(location.pathname) || tile.matches(ownLists);
  return {
    link,
    title,
    headline: { text, kind: "video", video: videoIdOf(targetOf(link.href)), channels: channelsOf(tile), sought },
  };
}

function boxOf(tile: HTMLElement): HTMLElement {
  const outer = tile.parentElement?.closest<HTMLElement>(`${tiles}, ${cells}`);
  return outer ? boxOf(outer) : tile;
}

export const youtube: Adapter = {
  units: `${tiles}, ${watched}`,
  usesShadowRoots: false,
  read,
  boxOf: (unit, { watching, title }) => (watching ? title : boxOf(unit)),
  emptiedBy(box, hidden) {
    const shelf = box.closest<HTMLElement>("ytd-rich-section-renderer") ?? box.closest<HTMLElement>(shelves);
    return shelf && [...shelf.querySelectorAll<HTMLElement>(tiles)].every((tile) => hidden.has(boxOf(tile)))
      ? shelf
      : undefined;
  },
  rowsAround: (box) =>
    box
      .closest("ytd-rich-grid-row")
      ?.parentElement?.querySelectorAll<HTMLElement>("ytd-rich-grid-row, ytd-rich-grid-row > #contents") ?? [],
};
