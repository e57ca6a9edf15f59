#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "blocking/preferences.h"
#include "model/json.h"
#include "text/word_pieces.h"

namespace unbait {

// Answers the requests in docs/architecture.md, for one user. Not thread-safe.
class Engine {
 public:
  explicit Engine(WeightsSource weights) : weights_(std::move(weights)) {}

  // JSON in, JSON out. A refusal is {"error": {"code", "message"}}, and leaves the engine as it was.
  std::string handle(std::string_view request);

 private:
  Json dispatch(const Json& request);
  Json judge(const Json& request);
  Json judgeItem(const Json& item, Text& text, bool mayWait);
  Json page(const Json& request) const;
  Json change(const Json& request);
  Json listEntries() const;
  void adopt(Profile profile);

  template <typename Model>
  const Model& model(std::optional<Model>& slot, const std::string& name) {
    if (!slot) slot.emplace(weights_(name));
    return *slot;
  }
  const HeadlineScorer& scorer() { return model(scorer_, "headlines"); }
  const TraitReader& traits() { return model(traits_, "traits"); }
  const Preferences& preferences();

  WeightsSource weights_;
  std::optional<HeadlineScorer> scorer_;
  std::optional<WordPieces> pieces_;
  std::optional<TraitReader> traits_;
  Profile profile_;
  // A change takes effect only once the shell has stored it.
  std::optional<Profile> staged_;
  std::optional<Preferences> preferences_;
};

}  // namespace unbait
