import { defineBackground } from "wxt/utils/define-background";
import { t } from "../lib/dom";
import { replyWith, tell } from "../lib/messages";
import { forgetTab } from "../worker/counts";
import { answer, changeEverywhere } from "../worker/requests";
import { services } from "../worker/services";

const linkMenus = ["checkLink", "reportLink"] as const;

async function setUp({ reason }: chrome.runtime.InstalledDetails): Promise<void> {
  await chrome.contextMenus.removeAll();
  for (const id of linkMenus) chrome.contextMenus.create({ id, title: t(id), contexts: ["link"] });
  if (reason === "install") await chrome.tabs.create({ url: "welcome.html" });
}

async function togglePause(): Promise<void> {
  const { store } = await services();
  await changeEverywhere(store, { settings: { paused: !(await store.settings()).paused } });
}

export default defineBackground({
  type: "module",
  main() {
    // Firefox has no such setting.
    if (!import.meta.env.FIREFOX)
      void chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" }).catch(console.warn);
    void chrome.action.setBadgeBackgroundColor({ color: "#ffb224" });
    chrome.runtime.onInstalled.addListener((details) => void setUp(details));
    chrome.tabs.onRemoved.addListener(forgetTab);

    chrome.runtime.onMessage.addListener(({ type, input }: { type: string; input: unknown }, sender, respond) =>
      replyWith(answer(type, input, sender), respond),
    );
    chrome.contextMenus.onClicked.addListener(({ menuItemId, frameId }, tab) => {
      const command = linkMenus.find((id) => id === menuItemId);
      if (command && tab?.id !== undefined) tell(tab.id, { command }, frameId);
    });
    chrome.commands.onCommand.addListener((command, tab) => {
      if (command === "togglePause") void togglePause().catch(console.warn);
      if ((command === "hideFocused" || command === "toggleHidden") && tab?.id !== undefined) tell(tab.id, { command });
    });
  },
});
