import { fill, h, svg, t } from "../../lib/dom";
import { type Counts, dayOf } from "../../lib/types";

const days = 30;
const step = 22;
const height = 110;
const top = 18;

export const chartSection = h("section");

export function showChart(tally: Record<string, Counts>): void {
  const series = Array.from({ length: days }, (_, index) => {
    const date = new Date();
    date.setDate(date.getDate() - (days - 1 - index));
    return {
      label: date.toLocaleDateString(undefined, { day: "numeric", month: "short" }),
      marked: 0,
      hidden: 0,
      ...tally[dayOf(date)],
    };
  });
  const peak = Math.max(...series.map(({ marked, hidden }) => marked + hidden));
  const scaled = (count: number): number => (count / Math.max(peak, 1)) * height;
  const bars = series.map(({ label, marked, hidden }, index) => {
    const bar = (name: string, count: number, below: number): SVGElement =>
      svg("rect", {
        class: name,
        x: index * step + 3,
        width: step - 6,
        y: top + height - scaled(below + count),
        height: scaled(count),
      });
    return svg(
      "g",
      {},
      svg("title", {}, t("chartDay", label, marked, hidden)),
      bar("marked", marked, 0),
      bar("hidden", hidden, marked),
    );
  });
  const total = (field: keyof Counts): number => series.reduce((sum, day) => sum + day[field], 0);
  const summary = t("chartSummary", total("marked"), total("hidden"));
  const width = days * step;
  const chart = svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${String(width)} ${String(top + height + 20)}`,
      role: "img",
      "aria-label": summary,
    },
    ...[top, top + height].map((y) => svg("line", { x2: width, y1: y, y2: y, stroke: "var(--line)" })),
    ...bars,
    svg("text", { y: top - 5 }, String(peak)),
    svg("text", { y: top + height + 16 }, series[0]?.label ?? ""),
    svg("text", { x: width, y: top + height + 16, "text-anchor": "end" }, series.at(-1)?.label ?? ""),
  );
  const key = (name: string, label: string, count: number): (Node | string)[] => [
    h("span", { className: `swatch ${name}` }),
    `${label}: ${String(count)}`,
  ];
  const legend = h(
    "p",
    { className: "row quiet" },
    ...key("marked", t("chartMarked"), total("marked")),
    ...key("hidden", t("chartHidden"), total("hidden")),
  );
  fill(chartSection, h("h2", {}, t("chartHeading")), peak > 0 && chart, legend);
}
