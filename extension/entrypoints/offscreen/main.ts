// Chrome's service worker cannot start a worker, so this document does.

import type { ModelJob } from "../../inference/models";
import { runInWorker } from "../../inference/runner";
import { replyWith } from "../../lib/messages";

chrome.runtime.onMessage.addListener(({ job }: { job?: ModelJob }, { tab }, respond) => {
  // Content scripts can reach this too, and only the service worker checks an address.
  if (!job || tab) return false;
  return replyWith(
    runInWorker(job, () => window.close()),
    respond,
  );
});
