import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { generic } from "../content/adapters/generic";
import { start } from "../content/start";

export default defineUnlistedScript(() => start(generic));
