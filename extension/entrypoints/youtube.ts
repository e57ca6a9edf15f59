import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { youtube } from "../content/adapters/youtube";
import { start } from "../content/start";
import { ThumbnailChecks } from "../content/thumbnail-checks";
import { VideoChecks } from "../content/video-checks";

export default defineUnlistedScript(() => start(youtube, [VideoChecks, ThumbnailChecks]));
