#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "blocking/channel.h"
#include "headline/scorer.h"

namespace unbait {

enum class Mode : std::uint8_t { kBadge, kDim, kHideBlocked, kHideAll };

struct Settings {
  Mode mode = Mode::kHideBlocked;
  Sensitivity sensitivity = Sensitivity::kNormal;
  bool paused = false;
  bool onlyChosenSites = false;
  bool learnFromClicks = true;
  bool secondStage = true;
  bool checkVideos = true;
  bool checkAhead = false;

  bool operator==(const Settings&) const = default;
};

enum class Action : std::uint8_t {
  kBlock,
  kClick,
  kShow,     // "Wrongly hidden", or "Always show" for a site or channel.
  kReport,   // "This is clickbait".
  kDismiss,  // "Not clickbait".
  kEnable,   // Unbait on or off for a site's pages.
  kDisable,
};

enum class Scope : std::uint8_t { kLearned, kWording, kTopic, kSite, kChannel };

// One thing that the user did.
struct Entry {
  Action action = Action::kBlock;
  Scope scope = Scope::kLearned;
  Kind kind = Kind::kHeadline;
  std::string text;
  std::vector<std::string> tags;
  std::string site;
  std::string video;
  Channel channel;
  std::int64_t time = 0;  // Milliseconds since 1970.

  [[nodiscard]] bool isAboutHeadline() const { return scope != Scope::kSite && scope != Scope::kChannel; }
  // Entries with the same subject contradict or repeat each other, so a profile holds one of them.
  [[nodiscard]] std::string subject() const;
  bool operator==(const Entry&) const = default;
};

// Sets each subject's entry, or clears it.
using Patch = std::map<std::string, std::optional<Entry>>;

// What the user did and chose, and nothing that a model said.
class Profile {
 public:
  static constexpr std::size_t kMaxClicks = 1000;

  Settings settings;

  // Each returns the patch that undoes it.
  Patch record(Entry entry);
  Patch apply(const Patch& patch);

  // Keeps the entry unless the profile has a weightier or later one on its subject.
  void merge(const Entry& entry);
  // Takes the other's settings too.
  void merge(const Profile& other);

  [[nodiscard]] const std::map<std::string, Entry>& bySubject() const { return entries_; }
  [[nodiscard]] std::vector<const Entry*> newestFirst() const;
  bool operator==(const Profile&) const = default;

 private:
  Patch dropOldClicks();

  std::map<std::string, Entry> entries_;
};

}  // namespace unbait
