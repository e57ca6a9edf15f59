#include "blocking/profile_format.h"

#include <algorithm>
#include <ranges>

#include "blocking/sites.h"

namespace unbait {
namespace {

constexpr std::string_view kFormat = "unbait-profile";
constexpr std::size_t kMaxStoredBytes = std::size_t{4} << 20;
constexpr std::size_t kMaxTags = 12;
constexpr std::size_t kMaxTagBytes = 60;
constexpr double kLatestTime = 8e15;

constexpr std::array<std::string_view, 4> kModes = {"badge", "dim", "hideBlocked", "hideAll"};
constexpr std::array<std::string_view, 7> kActions = {"block",   "click",  "show",   "report",
                                                      "dismiss", "enable", "disable"};
constexpr std::array<std::string_view, 5> kScopes = {"learned", "wording", "topic", "site", "channel"};
constexpr std::array<std::pair<const char*, bool Settings::*>, 6> kSwitches = {
    {{"paused", &Settings::paused},
     {"onlyChosenSites", &Settings::onlyChosenSites},
     {"learnFromClicks", &Settings::learnFromClicks},
     {"secondStage", &Settings::secondStage},
     {"checkVideos", &Settings::checkVideos},
     {"checkAhead", &Settings::checkAhead}}};

void require(bool condition, const char* message) {
  if (!condition) throw Error(ErrorCode::kBadInput, message);
}

template <typename Enum>
std::string_view nameOf(std::span<const std::string_view> names, Enum value) {
  return names[static_cast<std::size_t>(value)];
}

void putText(Json& json, const char* name, const std::string& text) {
  if (!text.empty()) json[name] = text;
}

}  // namespace

Channel readChannel(const Json& json) {
  return {.id = textMember(json, "id"), .handle = textMember(json, "handle"), .name = textMember(json, "name")};
}

Entry readEntry(const Json& json) {
  Entry entry{.action = static_cast<Action>(positionIn(kActions, fold(textMember(json, "action")), "action")),
              .scope = choiceMember(json, "scope", kScopes, Scope::kLearned),
              .kind = choiceMember(json, "kind", kKindNames, Kind::kHeadline),
              .text = textMember(json, "text"),
              .tags = textsMember(json, "tags"),
              .site = siteOf(textMember(json, "site")),
              .video = textMember(json, "video"),
              .channel = readChannel(objectMember(json, "channel")),
              .time = static_cast<std::int64_t>(std::clamp(numberMember(json, "time"), 0.0, kLatestTime))};
  std::erase_if(entry.tags, [](const std::string& tag) { return tag.empty() || tag.size() > kMaxTagBytes; });
  entry.tags.resize(std::min(entry.tags.size(), kMaxTags));

  if (entry.action == Action::kEnable || entry.action == Action::kDisable) {
    entry.scope = Scope::kSite;
  } else {
    require(entry.scope == Scope::kLearned || entry.action == Action::kBlock ||
                (entry.action == Action::kShow && !entry.isAboutHeadline()),
            "that action cannot have that scope");
  }
  require(!readHeadline(entry.text).tokens().empty() || !entry.isAboutHeadline(), "\"text\" is missing");
  require(entry.scope != Scope::kSite || !entry.site.empty(), "\"site\" is missing");
  require(entry.scope != Scope::kChannel || !entry.channel.folded().empty(), "\"channel\" is missing");
  return entry;
}

Json writeEntry(const Entry& entry) {
  Json json = {{"action", nameOf(kActions, entry.action)}};
  if (entry.scope != Scope::kLearned) json["scope"] = nameOf(kScopes, entry.scope);
  if (entry.kind != Kind::kHeadline) json["kind"] = nameOf(kKindNames, entry.kind);
  putText(json, "text", entry.text);
  if (!entry.tags.empty()) json["tags"] = entry.tags;
  putText(json, "site", entry.site);
  putText(json, "video", entry.video);
  if (!entry.channel.empty()) {
    Json& channel = json["channel"];
    putText(channel, "id", entry.channel.id);
    putText(channel, "handle", entry.channel.handle);
    putText(channel, "name", entry.channel.name);
  }
  json["time"] = entry.time;
  return json;
}

Settings readSettings(const Json& json, Settings base) {
  base.mode = choiceMember(json, "mode", kModes, base.mode);
  base.sensitivity = choiceMember(json, "sensitivity", kSensitivityNames, base.sensitivity);
  for (const auto& [name, field] : kSwitches) base.*field = flagMember(json, name, base.*field);
  return base;
}

Json writeSettings(const Settings& settings) {
  Json json = {{"mode", nameOf(kModes, settings.mode)},
               {"sensitivity", nameOf(kSensitivityNames, settings.sensitivity)}};
  for (const auto& [name, field] : kSwitches) json[name] = settings.*field;
  return json;
}

Patch readPatch(const Json& json) {
  Patch patch;
  for (const std::string& subject : textsMember(json, "remove")) patch[subject] = std::nullopt;
  for (const Json& value : listMember(json, "put")) {
    const Entry entry = readEntry(value);
    patch[entry.subject()] = entry;
  }
  return patch;
}

Json writePatch(const Patch& patch) {
  Json json = {{"remove", Json::array()}, {"put", Json::array()}};
  for (const auto& [subject, entry] : patch) {
    json[entry ? "put" : "remove"].push_back(entry ? writeEntry(*entry) : Json(subject));
  }
  return json;
}

Profile readProfile(std::string_view text) {
  if (text.size() > kMaxImportMegabytes << 20)
    throw Error(ErrorCode::kTooLarge, "the profile is over the limit of 20 MB");
  const Json json = parseJson(text);
  require(json.is_object() && textMember(json, "format") == kFormat, "this is not an Unbait profile");
  const double version = numberMember(json, "version");
  if (version > kProfileVersion) throw Error(ErrorCode::kNewerFormat, "the profile is from a newer version of Unbait");
  require(version == kProfileVersion, "\"version\" is missing");
  require(json.contains("entries") && json["entries"].is_array(), "\"entries\" is missing");

  Profile profile;
  profile.settings = readSettings(objectMember(json, "settings"), {});
  std::size_t number = 0;
  for (const Json& entry : json["entries"]) at("entry", ++number, [&] { profile.merge(readEntry(entry)); });
  return profile;
}

std::string writeProfile(const Profile& profile) {
  Json json = {{"format", kFormat}, {"version", kProfileVersion}, {"settings", writeSettings(profile.settings)}};
  Json& entries = json["entries"] = Json::array();
  for (const Entry* entry : profile.newestFirst()) entries.push_back(writeEntry(*entry));
  std::string text = json.dump();
  if (text.size() > kMaxStoredBytes) {
    throw Error(ErrorCode::kStoreFull, "your history would pass the limit of 4 MB; delete some of it first");
  }
  return text;
}

Profile readHistory(std::string_view text) {
  // Inside a JSON string these quotation marks would be escaped.
  if (text.find('"' + std::string(kFormat) + '"') != std::string_view::npos) return readProfile(text);
  Profile profile;
  std::size_t number = 0;
  for (const auto range : std::views::split(text, '\n')) {
    const std::string_view line(range.begin(), range.end());
    ++number;
    if (line.find_first_not_of(" \t\r\xEF\xBB\xBF") == std::string_view::npos) continue;
    at("line", number, [&] {
      Entry entry = readEntry(parseJson(line));
      if (entry.time == 0) entry.time = static_cast<std::int64_t>(number);
      profile.merge(entry);
    });
  }
  return profile;
}

std::string writeReports(const Profile& profile) {
  std::string lines;
  for (const auto& [subject, entry] : profile.bySubject()) {
    if (entry.action != Action::kReport && entry.action != Action::kDismiss) continue;
    const Json report = {
        {"text", entry.text}, {"kind", nameOf(kKindNames, entry.kind)}, {"clickbait", entry.action == Action::kReport}};
    lines += report.dump() + '\n';
  }
  return lines;
}

}  // namespace unbait
