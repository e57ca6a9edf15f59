import { fill, h, t } from "../../lib/dom";
import { ask } from "../../lib/messages";

export const hostSection = h("section");

export async function showHost(): Promise<void> {
  const { state, detail } = await ask("hostStatus", {});
  fill(
    hostSection,
    h("h2", {}, t("hostHeading")),
    h("p", {}, t(`host_${state}`, detail)),
    h("p", { className: "quiet" }, t("hostAdds")),
    state !== "ready" && h("p", {}, t("hostHow"), " ", h("code", {}, "./dev build && dist/host/bin/unbait install")),
  );
}
