// A stand-in for YouTube's keyless interface. Like the real one it refuses an extension's Origin; it refuses cookies too.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "../../cli/support.ts";

export const praise = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({
    text: `Really enjoyed part ${from + index} of this, thanks for making it`,
    likes: 3,
  }));
export const complaints = [
  { text: "Clickbait. The thumbnail never happens <b>at all</b>", likes: 2900 },
  { text: "Where is the thing in the thumbnail?", likes: 800 },
  { text: "Misleading title, what a waste of time", likes: 400 },
  { text: "Reported for clickbait", likes: 90 },
];
export const misleading = [...complaints, ...praise(36)];

const json = (value, status = 200) => ({
  status,
  body: JSON.stringify(value),
  headers: { "content-type": "application/json" },
});
const continuation = (token) => ({
  continuationItemRenderer: { continuationEndpoint: { continuationCommand: { token } } },
});

export function details(id, title = "A plain title") {
  return json({
    playabilityStatus: { status: "UNPLAYABLE" },
    videoDetails: { videoId: id, title, viewCount: "50000", lengthSeconds: "600" },
  });
}

export const refusal = (status, reason) => json({ playabilityStatus: { status, reason } });

function commentsPage(id, comments, page) {
  const shown = comments
    .slice(page * 20, page * 20 + 20)
    .map((comment, index) => ({ ...comment, key: `${page}-${index}` }));
  const items = shown.map(({ key }) => ({
    commentThreadRenderer: { commentViewModel: { commentViewModel: { commentKey: key } } },
  }));
  const more = comments.length > page * 20 + 20 ? [continuation(`${id} ${page + 1}`)] : [];
  const mutations = shown.map(({ key, text, likes }) => ({
    entityKey: key,
    payload: {
      commentEntityPayload: {
        properties: { commentId: key, content: { content: text } },
        author: { displayName: `@viewer${key}` },
        toolbar: { likeCountNotliked: likes >= 1000 ? `${likes / 1000}K` : String(likes || " ") },
      },
    },
  }));
  return json({
    onResponseReceivedEndpoints: [{ appendContinuationItemsAction: { continuationItems: [...items, ...more] } }],
    frameworkUpdates: { entityBatchUpdate: { mutations } },
  });
}

/** Each video is a list of comments, or the answers to give: { details, comments, more, transcript }. Gives the ids asked about. */
export function standInForYouTube(web, videos) {
  const asked = [];
  web.otherwise = ({ url, headers, body }) => {
    const endpoint = /youtubei\/v1\/(\w+)/.exec(url)?.[1];
    if (!endpoint) return undefined;
    if (headers.cookie || headers.origin?.includes("-extension:")) return json({}, 403);
    const { videoId, continuation: token, params } = JSON.parse(body);
    if (endpoint === "player") {
      asked.push(videoId);
      return videos[videoId]?.details ?? (videos[videoId] ? details(videoId) : refusal("ERROR", "Video unavailable"));
    }
    const decoded = Buffer.from(decodeURIComponent(token ?? params), "base64url").toString("latin1");
    const id = Object.keys(videos).find((each) => decoded.includes(each) || token?.startsWith(each));
    const video = videos[id] ?? Object.values(videos).find(({ more }) => more);
    if (endpoint === "get_panel") return video.transcript ?? json({});
    if (!Array.isArray(video)) return id ? video.comments : video.more;
    return commentsPage(id, video, Number(token.split(" ")[1] ?? 0));
  };
  return asked;
}

/** Registers the real host, or a script in its place. */
export function installHost(profile, script) {
  execFileSync(program, ["install", "--user-data-dir", profile]);
  if (!script) return;
  const manifest = join(profile, "NativeMessagingHosts/org.unbait.host.json");
  const path = join(profile, "host.sh");
  writeFileSync(path, `#!/bin/bash\n${script}\n`, { mode: 0o755 });
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), path }));
}
