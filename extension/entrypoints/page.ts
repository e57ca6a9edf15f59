import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { Session } from "../content/session";

export default defineUnlistedScript(() => {
  if (document.documentElement instanceof HTMLElement) new Session().start();
});
