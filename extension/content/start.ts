import { isInstalled } from "../lib/messages";
import type { Adapter } from "./adapters/adapter";
import type { MakeChecks } from "./checks";
import { Session } from "./session";

function mayHoldLinks(node: Node): boolean {
  const isCandidate = ({ localName, shadowRoot }: Element): boolean => /^a$|-/.test(localName) || shadowRoot !== null;
  return node instanceof Element && [node, ...node.querySelectorAll("*")].some(isCandidate);
}

/** Most frames are adverts and trackers that never get a link, and should cost nothing. */
function atFirstLink(begin: () => void): void {
  const watch = new MutationObserver((records) => {
    if (!records.some(({ addedNodes }) => [...addedNodes].some(mayHoldLinks))) return;
    watch.disconnect();
    begin();
  });
  watch.observe(document, { subtree: true, childList: true });
}

export function start(adapter: Adapter, checks: MakeChecks[] = []): void {
  if (!(document.documentElement instanceof HTMLElement)) return;
  const begin = (): void => {
    if (isInstalled()) new Session(adapter, checks).start();
  };
  if (window === top || mayHoldLinks(document.documentElement)) begin();
  else atFirstLink(begin);
}
