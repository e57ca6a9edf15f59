import { button, fill, h, t } from "../../lib/dom";
import { ask } from "../../lib/messages";
import { channelLabel, type Entry } from "../../lib/types";
import { attempt, say } from "../../pages/widgets";

type Stored = Entry & { subject: string };

const pageSize = 25;

function isPlace({ scope }: Entry): boolean {
  return scope === "site" || scope === "channel";
}

function nameOf(entry: Entry): string {
  return (
    (entry.scope === "site" ? entry.site : entry.scope === "channel" ? channelLabel(entry.channel) : entry.text) ?? ""
  );
}

function detailsOf(entry: Entry): string {
  const did = t(entry.scope === "wording" || entry.scope === "topic" ? `did_${entry.scope}` : `did_${entry.action}`);
  const source = isPlace(entry) ? undefined : (channelLabel(entry.channel) ?? entry.site);
  return [did, source, entry.time && new Date(entry.time).toLocaleDateString()].filter(Boolean).join(" · ");
}

class EntryList {
  readonly element = h("div", { tabIndex: -1 });
  #entries: Stored[] = [];
  #empty = "";
  #limit = pageSize;

  show(entries: Stored[], empty: string): void {
    this.#entries = entries;
    this.#empty = empty;
    const hadFocus = this.element.contains(document.activeElement);
    const showMore = (): void => {
      this.#limit *= 4;
      this.show(this.#entries, this.#empty);
    };
    fill(
      this.element,
      entries.length === 0
        ? h("p", { className: "quiet" }, empty)
        : h("ul", {}, ...entries.slice(0, this.#limit).map(row)),
      entries.length > this.#limit && button(t("showMore"), showMore),
    );
    if (hadFocus) this.element.focus();
  }
}

function row(entry: Stored): HTMLElement {
  const remove = async (): Promise<void> => {
    const patch = await ask("patch", { patch: { remove: [entry.subject] } });
    say(t("deleted"), () => ask("patch", { patch }));
  };
  const control = button(t("delete"), () => attempt(remove), "plain");
  control.ariaLabel = t("deleteLabel", nameOf(entry));
  const text = h(
    "div",
    {},
    h("div", { dir: "auto" }, nameOf(entry)),
    h("div", { className: "quiet" }, detailsOf(entry)),
  );
  return h("li", { className: "spread" }, text, control);
}

const places = new EntryList();
const history = new EntryList();
const search = h("input", {
  type: "search",
  placeholder: t("historySearch"),
  ariaLabel: t("historySearch"),
  oninput: filterHistory,
});
let searchable: { entry: Stored; words: string }[] = [];

function filterHistory(): void {
  const query = search.value.trim().toLowerCase();
  const matches = searchable.filter(({ words }) => words.includes(query)).map(({ entry }) => entry);
  history.show(matches, t(searchable.length > 0 ? "historyNoMatch" : "historyEmpty"));
}

export function showEntries(entries: Stored[]): void {
  places.show(entries.filter(isPlace), t("placesEmpty"));
  searchable = entries
    .filter((entry) => !isPlace(entry))
    .map((entry) => ({
      entry,
      words: [entry.text, entry.subject, entry.site, channelLabel(entry.channel)].join(" ").toLowerCase(),
    }));
  filterHistory();
}

export const placesSection = h("section", {}, h("h2", {}, t("placesHeading")), places.element);
export const historySection = h("section", {}, h("h2", {}, t("historyHeading")), search, history.element);
