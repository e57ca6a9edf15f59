// What a long history costs, through the worker.

import { Web } from "../../tools/web.ts";
import { Unbait } from "../browser/support/unbait.ts";
import { firstBadge, news } from "./support.ts";
import { medianOf, milliseconds, ms, table } from "./table.ts";

const web = new Web();
const unbait = await Unbait.start(web, await web.listen());
const rows = [];
for (const size of [100, 1000, 10_000]) {
  const entries = news.slice(50_000, 50_000 + size).map((text, time) => ({
    action: ["block", "dismiss", "block", "click"][time % 4],
    scope: time % 20 === 2 ? "channel" : time % 100 === 0 ? "wording" : undefined,
    channel: { name: `Channel ${time}` },
    site: "news.example",
    text,
    time,
  }));
  const text = JSON.stringify({ format: "unbait-profile", version: 1, settings: { mode: "hideBlocked" }, entries });
  const importing = await milliseconds(1, () => unbait.ask("importProfile", { text }));
  await unbait.ask("record", { entry: { action: "show", scope: "site", site: "news.example" } });
  const acting = await milliseconds(9, async (run) => {
    await unbait.block(`One more headline, number ${run}`);
    await unbait.ask("explain", { headlines: [{ text: news[0], kind: "headline" }] });
  });
  const warm = await medianOf(5, () => firstBadge(unbait, false));
  const cold = await medianOf(5, () => firstBadge(unbait, true));
  rows.push([size.toLocaleString("en"), ...[importing, acting, warm, cold].map(ms)]);
}
table(
  "A long history",
  ["Entries", "Import", "A block, stored and learned", "First badge", "From a stopped worker"],
  rows,
);
await unbait.context.close();
web.close();
