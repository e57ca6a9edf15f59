// Requests to YouTube's interface: no cookies, and no sign of the extension.

const timeoutMs = 10_000;
let originRemoved: Promise<void> | undefined;

/** YouTube refuses an extension's Origin header. The rule leaves the page's own requests alone. */
function removeOrigin(): Promise<void> {
  return chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [1],
    addRules: [
      {
        id: 1,
        condition: {
          initiatorDomains: [location.host],
          requestDomains: ["www.youtube.com"],
          resourceTypes: ["xmlhttprequest"],
        },
        action: { type: "modifyHeaders", requestHeaders: [{ header: "origin", operation: "remove" }] },
      },
    ],
  });
}

export async function post({ url, body }: { url: string; body: string }): Promise<{ status: number; body: string }> {
  await (originRemoved ??= removeOrigin());
  const response = await fetch(url, {
    method: "POST",
    body,
    headers: { "content-type": "application/json" },
    credentials: "omit",
    redirect: "manual",
    cache: "no-store",
    signal: AbortSignal.timeout(timeoutMs),
  });
  // This interface redirects only to a challenge page, on another host.
  return { status: response.type === "opaqueredirect" ? 429 : response.status, body: await response.text() };
}
