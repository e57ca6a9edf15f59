import { fill, h, t } from "../../lib/dom";
import { ask } from "../../lib/messages";

// A store gives the extension an id of its own, which the host has to be told.
const installCommand = `bin/unbait install${import.meta.env.FIREFOX ? "" : ` --extension-id ${chrome.runtime.id}`}`;

export const hostSection = h("section");

export async function showHost(): Promise<void> {
  const { state, detail } = await ask("hostStatus", {});
  fill(
    hostSection,
    h("h2", {}, t("hostHeading")),
    h("p", {}, t(`host_${state}`, detail)),
    h("p", { className: "quiet" }, t("hostAdds")),
    state !== "ready" && h("p", {}, t("hostHow"), " ", h("code", {}, installCommand)),
  );
}
