#include "cli/setup.h"

#include <functional>
#include <set>

#include "headline/scorer.h"
#include "io/files.h"
#include "io/output.h"
#include "messaging/browsers.h"
#include "runtime/fetch.h"
#include "runtime/video_judge.h"

namespace unbait {
namespace {

void say(const std::string& line) { print(printable(line) + '\n'); }

Json manifestFor(const Browser& browser, const SetupOptions& options) {
  std::set<std::string> origins;
  for (const std::string_view id : {kChromeId, std::string_view(options.extensionId)})
    origins.insert("chrome-extension://" + std::string(id) + '/');
  return {{"name", kHostName},
          {"description", "Unbait judges videos from their comments"},
          {"path", programPath().string()},
          {"type", "stdio"},
          {browser.firefox ? "allowed_extensions" : "allowed_origins",
           browser.firefox ? Json::array({kFirefoxId}) : Json(origins)}};
}

std::vector<Browser> browsersFound(const SetupOptions& options) {
  auto browsers = knownBrowsers(options.system, options.userDataDir);
  std::erase_if(browsers, [](const Browser& browser) { return !exists(browser.home); });
  if (browsers.empty()) {
    throw Error(ErrorCode::kBadInput,
                "no browser was found; start yours once, or name its profile folder with --user-data-dir");
  }
  return browsers;
}

void warnOfConfinedBrowsers() {
  for (const std::string& folder : confinedBrowsers()) {
    say("note     the Snap or Flatpak browser in ~/" + folder +
        " cannot reach any host; the extension works there without one");
  }
}

std::string checkRegistration(const Browser& browser, const SetupOptions& options) {
  if (!exists(browser.manifest)) throw Error(ErrorCode::kBadInput, "not registered; run: unbait install");
  Json found = Json::parse(readFile(browser.manifest, 1), nullptr, false);
  const Json wanted = manifestFor(browser, options);
  if (!browser.firefox && found.contains("allowed_origins")) {
    const Json& allowed = found["allowed_origins"];
    for (const Json& origin : wanted["allowed_origins"]) {
      if (std::ranges::count(allowed, origin) == 0)
        throw Error(ErrorCode::kBadInput,
                    "another extension is allowed; run: unbait install --extension-id " + options.extensionId);
    }
    found["allowed_origins"] = wanted["allowed_origins"];
  }
  if (found != wanted) {
    throw Error(ErrorCode::kBadInput,
                browser.manifest.string() + " is damaged or names another copy of unbait; run: unbait install");
  }
  return "registered";
}

std::string checkModels() {
  static_cast<void>(loadModel<HeadlineScorer>("headlines"));
  const Video video{.title = "A title", .comments = {{.text = "A comment"}}};
  static_cast<void>(viewersJudge().judge(video, ovcpMargin(video)));
  runBaitRadar(helpfulBaitRadarRow(video));
  thumbnailLogit({.size = {1, 1}, .rgba = {0, 0, 0, 0}});
  return "loaded";
}

std::string checkYouTube(const std::string& address) {
  const auto id = videoIdIn(address);
  const Collector collector = fetchVideo(id.value_or(address));
  if (collector.failure()) throw FetchError(*collector.failure());
  const Video video = collector.video().value_or(Video());
  return "read the details, " + std::to_string(video.comments.size()) + " comments and " +
         (video.transcript.empty() ? "no" : "the") + " transcript of " + video.id;
}

}  // namespace

int runInstall(const SetupOptions& options) {
  warnOfConfinedBrowsers();
  for (const Browser& browser : browsersFound(options)) {
    create_directories(browser.manifest.parent_path());
    writeFile(browser.manifest, manifestFor(browser, options).dump(2) + '\n');
    say("Registered with " + browser.name + ": " + browser.manifest.string());
    if (!browser.registryKey.empty())
      say("  To finish, run: reg add \"" + browser.registryKey + "\" /ve /f /d \"" + browser.manifest.string() + '"');
  }
  return 0;
}

int runUninstall(const SetupOptions& options) {
  std::set<std::filesystem::path> removed;
  for (const Browser& browser : knownBrowsers(options.system, options.userDataDir)) {
    if (remove(browser.manifest)) removed.insert(browser.manifest);
    if (!removed.contains(browser.manifest) || !exists(browser.home)) continue;
    say("Removed from " + browser.name);
    if (!browser.registryKey.empty()) say("  To finish, run: reg delete \"" + browser.registryKey + "\" /f");
  }
  if (removed.empty()) say("Unbait was not registered with any browser.");
  return 0;
}

int runDoctor(const SetupOptions& options) {
  int status = 0;
  const auto check = [&](const std::string& subject, const std::function<std::string()>& test) {
    try {
      say("ok       " + subject + ": " + test());
    } catch (const std::exception& error) {
      say("PROBLEM  " + subject + ": " + error.what());
      status = 1;
    }
  };
  check("Models", checkModels);
  std::vector<Browser> browsers;
  check("Browsers", [&] { return std::to_string((browsers = browsersFound(options)).size()) + " found"; });
  for (const Browser& browser : browsers) check(browser.name, [&] { return checkRegistration(browser, options); });
  warnOfConfinedBrowsers();
  if (!options.onlineVideo.empty()) check("YouTube", [&] { return checkYouTube(options.onlineVideo); });
  return status;
}

}  // namespace unbait
