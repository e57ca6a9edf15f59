#include "blocking/profile.h"

#include <algorithm>

namespace unbait {
namespace {

// A click never displaces an explicit choice.
auto rank(const Entry& entry) { return std::pair(entry.action != Action::kClick, entry.time); }

}  // namespace

std::string Entry::subject() const {
  if (action == Action::kEnable || action == Action::kDisable) return "pages " + site;
  if (action == Action::kReport || action == Action::kDismiss) return "label " + fold(text);
  switch (scope) {
    case Scope::kSite:
      return "site " + site;
    case Scope::kChannel:
      if (!channel.id.empty()) return "channel " + channel.id;
      return channel.handle.empty() ? "name " + fold(channel.name) : "handle " + fold(channel.handle);
    case Scope::kWording:
      return "wording " + fold(text);
    case Scope::kTopic:
      return "topic " + fold(text);
    case Scope::kLearned:
      break;
  }
  return "headline " + fold(text);
}

Patch Profile::record(Entry entry) {
  const std::string subject = entry.subject();
  if (const auto held = entries_.find(subject); held != entries_.end() && entry.action == Action::kClick) {
    if (held->second.action != Action::kClick) return {};
    if (entry.tags.empty()) entry.tags = held->second.tags;
  }
  // The latest choice must win even if the clock was set back.
  for (const auto& [other, earlier] : entries_) entry.time = std::max(entry.time, earlier.time + 1);
  Patch undo = apply({{subject, std::move(entry)}});
  undo.merge(dropOldClicks());
  return undo;
}

Patch Profile::apply(const Patch& patch) {
  Patch undo;
  for (const auto& [subject, entry] : patch) {
    auto held = entries_.extract(subject);
    undo[subject] = held.empty() ? std::nullopt : std::optional(std::move(held.mapped()));
    if (entry) entries_.emplace(subject, *entry);
  }
  return undo;
}

void Profile::merge(const Entry& entry) {
  const auto [held, added] = entries_.try_emplace(entry.subject(), entry);
  if (!added && rank(entry) > rank(held->second)) held->second = entry;
}

void Profile::merge(const Profile& other) {
  settings = other.settings;
  for (const auto& [subject, entry] : other.entries_) merge(entry);
  dropOldClicks();
}

std::vector<const Entry*> Profile::newestFirst() const {
  std::vector<const Entry*> entries;
  entries.reserve(entries_.size());
  for (const auto& [subject, entry] : entries_) entries.push_back(&entry);
  std::ranges::stable_sort(entries, std::greater(), &Entry::time);
  return entries;
}

Patch Profile::dropOldClicks() {
  Patch old;
  std::size_t clicks = 0;
  for (const Entry* entry : newestFirst()) {
    if (entry->action == Action::kClick && ++clicks > kMaxClicks) old[entry->subject()] = std::nullopt;
  }
  return apply(old);
}

}  // namespace unbait
