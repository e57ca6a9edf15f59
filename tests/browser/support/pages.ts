// Headlines and page builders for the browser tests.

export const bait = [
  "You Won't Believe What This Dog Did Next",
  "21 Things Only Left-Handed People Will Understand",
  "Which Cartoon Villain Are You Based On Your Zodiac Sign?",
  "This One Weird Trick Will Change Your Life Forever",
  "17 Cheesy Dinners That Will Make You Drool",
  "She Opened The Box And What Happened Next Is Shocking",
];
export const sober = [
  "Parliament approves the budget after a late vote",
  "Ferry service resumes following repairs to the harbour",
  "Central bank holds interest rates at 4 percent",
  "Two injured in warehouse fire near the airport",
];
export const quiz = "Which Disney Princess Are You Based On Your Zodiac Sign?";
export const similarQuiz = "Which Disney Villain Are You Based On Your Zodiac Sign?";

export const picture =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'%3E%3Crect width='100%25' height='100%25' fill='%2389a'/%3E%3C/svg%3E";

export const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
export const slug = (text) => text.toLowerCase().replace(/\W+/g, "-");
export const link = (text, href = `/${slug(text)}`) => `<a href="${href}">${escape(text)}</a>`;
export const list = (texts) => `<ul>${texts.map((text) => `<li>${link(text)}</li>`).join("")}</ul>`;
export const html = (body, css = "") =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title><style>body{font:16px/1.6 sans-serif}${css}</style><body>${body}</body></html>`;

export const videoId = (number) => `video${String(number).padStart(6, "0")}`;

export function lockup(title, number, channel = `<a href="/@maker">Maker</a>`) {
  const href = `/watch?v=${videoId(number)}`;
  return `<yt-lockup-view-model><a href="${href}" tabindex="-1" aria-hidden="true"><img src="${picture}" alt=""></a>
    <h3><a href="${href}" aria-label="${escape(title)} 9 minutes"><span>${escape(title)}</span></a></h3>
    <yt-content-metadata-view-model><div><span>${channel}</span></div><div><span>2M views</span></div></yt-content-metadata-view-model>
  </yt-lockup-view-model>`;
}

export const cell = (...tile) => `<ytd-rich-item-renderer>${lockup(...tile)}</ytd-rich-item-renderer>`;

export function short(title, number) {
  const href = `/shorts/${videoId(number)}`;
  return `<ytm-shorts-lockup-view-model-v2><ytm-shorts-lockup-view-model><a href="${href}"><img src="${picture}" alt=""></a>
    <h3><a href="${href}"><span>${escape(title)}</span></a></h3></ytm-shorts-lockup-view-model></ytm-shorts-lockup-view-model-v2>`;
}

export const youtubePage = (body) =>
  html(
    `<main id="contents">${body}</main>`,
    `#contents { display: flex; flex-wrap: wrap; }
     ytd-rich-grid-row, ytd-rich-section-renderer { display: block; width: 100%; }
     ytd-rich-item-renderer, ytm-shorts-lockup-view-model-v2 { display: block; box-sizing: border-box; width: 280px; padding: 8px; }
     yt-lockup-view-model, ytm-shorts-lockup-view-model, ytm-video-with-context-renderer { display: block; position: relative; }
     img { display: block; width: 100%; height: 140px; }
     h3 { margin: 4px 0; height: 51px; font-size: 16px; }
     h3 a { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }`,
  );
