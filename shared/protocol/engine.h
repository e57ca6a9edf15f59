#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "blocking/preferences.h"
#include "model/json.h"
#include "protocol/video_requests.h"
#include "text/word_pieces.h"
#include "video/packaging.h"
#include "video/viewers.h"

namespace unbait {

// Laid out as JavaScript reads it.
struct Verdict {
  static constexpr std::uint32_t kClickbait = 1;
  static constexpr std::uint32_t kClickbaitToAll = 2;  // Before this user's corrections.
  static constexpr std::uint32_t kHide = 4;
  static constexpr std::uint32_t kDoubtful = 8;

  float score = -1;  // Negative where there is no verdict.
  std::uint32_t flags = 0;
};

std::string refusal(const Error& error);

// Answers the requests in docs/architecture.md, for one user. Not thread-safe.
class Engine {
 public:
  explicit Engine(WeightsSource weights) : weights_(std::move(weights)) {}

  // JSON in, JSON out. A refusal is {"error": {"code", "message"}}, and leaves the engine as it was.
  std::string handle(std::string_view request);

  // The hot path, which JSON would more than halve. Each headline is a line, followed by a line of JSON details, or
  // by an empty one for the same details again. Throws Error.
  std::vector<Verdict> judge(std::string_view batch);

 private:
  struct Details {
    Kind kind = Kind::kHeadline;
    Source source;
    bool mayWait = true;
    bool convicted = false;  // By its viewers.
    std::optional<HeadLogits> logits;
    OtherCues cues;
  };
  struct Assessment {
    Verdict verdict;
    const Entry* because = nullptr;
  };

  static Details readDetails(const Json& json);
  Assessment assess(const Text& text, const Details& details);
  Json dispatch(const Json& request);
  Json explain(const Json& request);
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
  std::optional<ViewersJudge> viewers_;
  std::optional<PackagingJudge> packaging_;
  Collections collections_;
  Profile profile_;
  // A change takes effect only once the shell has stored it.
  std::optional<Profile> staged_;
  std::optional<Preferences> preferences_;
};

}  // namespace unbait
