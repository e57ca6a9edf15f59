#include "blocking/preferences.h"

#include "blocking/sites.h"
#include "blocking/taste.h"

namespace unbait {
namespace {

constexpr std::size_t kReportsLearned = 500;
constexpr float kCertain = 12;
constexpr float kSameWording = 0.6F;
constexpr float kSameMeaning = 0.78F;

// Folded text has no capitals, so these cannot be taken for it.
std::string videoKey(const std::string& video) { return "Video " + video; }

const Entry* later(const Entry* left, const Entry* right) {
  return left == nullptr || (right != nullptr && right->time > left->time) ? right : left;
}

template <typename Index>
const Entry* find(const Index& index, const std::string& key) {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : found->second;
}

// A video stays the same video when its title is changed.
template <typename Index>
const Entry* findHeadline(const Index& index, const Text& text, const Source& source) {
  if (index.empty()) return nullptr;
  return later(find(index, std::string(text.folded())),
               source.video.empty() ? nullptr : find(index, videoKey(source.video)));
}

Guess chosen(const Entry& entry) {
  const bool block = entry.action == Action::kBlock;
  return {.score = block ? 1.0F : 0.0F, .hide = block, .because = &entry};
}

}  // namespace

Preferences::Preferences(const Profile& profile, const HeadlineScorer& scorer,
                         const std::function<const TraitReader&()>& traits, std::unique_ptr<Learner> learner)
    : settings_(profile.settings), learner_(std::move(learner)) {
  std::vector<Report> reports;
  for (const Entry* entry : profile.newestFirst()) {
    index(*entry, traits);
    if ((entry->action == Action::kReport || entry->action == Action::kDismiss) && reports.size() < kReportsLearned) {
      reports.push_back({.text = entry->text, .kind = entry->kind, .clickbait = entry->action == Action::kReport});
    }
  }
  correction_ = Correction(scorer, reports, settings_.sensitivity);
  if (!learner_ && reader_ != nullptr) learner_ = std::make_unique<Taste>(*reader_, profile);
}

void Preferences::index(const Entry& entry, const std::function<const TraitReader&()>& traits) {
  const auto addHeadline = [&](Index& index) {
    index.emplace(fold(entry.text), &entry);
    if (!entry.video.empty()) index.emplace(videoKey(entry.video), &entry);
  };
  if (entry.action == Action::kReport || entry.action == Action::kDismiss) addHeadline(labels_);
  if (entry.action != Action::kBlock && entry.action != Action::kShow && entry.action != Action::kDismiss) return;

  if (entry.scope == Scope::kSite) {
    sites_.emplace(entry.site, &entry);
  } else if (entry.scope == Scope::kChannel) {
    const Channel channel = entry.channel.folded();
    for (const std::string& key : {channel.id, channel.handle, channel.name}) {
      if (!key.empty()) channels_.emplace(key, &entry);
    }
  } else {
    addHeadline(choices_);
    if (entry.action == Action::kBlock) reader_ = &traits();
    if (entry.scope != Scope::kLearned)
      rules_.push_back({.entry = &entry, .traits = traits().read(Text(entry.text), entry.tags)});
  }
}

std::optional<float> Preferences::corrected(const Text& text, const Source& source, std::optional<float> logit) const {
  if (const Entry* label = findHeadline(labels_, text, source))
    return label->action == Action::kReport ? kCertain : -kCertain;
  return logit ? std::optional(*logit + correction_.shift(text)) : std::nullopt;
}

bool Preferences::hasLabel(const Text& text, const Source& source) const {
  return findHeadline(labels_, text, source) != nullptr;
}

const Entry* Preferences::channelChoice(const Source& source) const {
  const Entry* latest = nullptr;
  if (channels_.empty()) return latest;
  for (const Channel& owner : source.channels) {
    const Channel channel = owner.folded();
    for (const std::string& key : {channel.id, channel.handle, channel.name}) {
      for (auto [match, end] = channels_.equal_range(key); match != end; ++match) {
        if (sameChannel(channel, match->second->channel.folded())) latest = later(latest, match->second);
      }
    }
  }
  return latest;
}

const Entry* Preferences::siteChoice(const Source& source) const {
  if (sites_.empty()) return nullptr;
  for (std::string site = siteOf(source.site); site.find('.') != std::string::npos; site.erase(0, site.find('.') + 1)) {
    if (const Entry* entry = find(sites_, site)) return entry;
  }
  return nullptr;
}

const Entry* Preferences::matchingRule(const Text& text) const {
  if (rules_.empty()) return nullptr;
  const Traits traits = reader_->read(text);
  const std::string_view topic = reader_->topicName(traits);
  const auto match = std::ranges::find_if(rules_, [&](const Rule& rule) {
    if (rule.entry->scope == Scope::kWording) return patternSimilarity(traits, rule.traits) >= kSameWording;
    return meaningSimilarity(traits, rule.traits) >= kSameMeaning ||
           (!topic.empty() && topic == reader_->topicName(rule.traits));
  });
  return match == rules_.end() ? nullptr : match->entry;
}

Guess Preferences::decide(const Text& text, const Source& source, bool clickbait) const {
  const Entry* channel = channelChoice(source);
  const Entry* site = siteChoice(source);
  // A block on a site covers its clickbait only, or it would empty the site's own pages.
  if (site != nullptr && site->action == Action::kBlock && !clickbait) site = nullptr;
  if (const Entry* own = findHeadline(choices_, text, source)) return chosen(*own);
  if (channel != nullptr) return chosen(*channel);
  if (site != nullptr) return chosen(*site);

  if (!clickbait) return {};
  if (settings_.mode == Mode::kHideAll) return {.score = 1, .hide = true};
  if (source.sought) return {};
  if (const Entry* rule = matchingRule(text)) return chosen(*rule);
  return learner_ ? learner_->guess(text) : Guess{};
}

}  // namespace unbait
