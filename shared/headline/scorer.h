#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "headline/first_stage.h"

namespace unbait {

inline constexpr std::size_t kMaxHeadlineBytes = 4096;

enum class Kind : std::uint8_t { kHeadline, kVideo };
enum class Sensitivity : std::uint8_t { kLow, kNormal, kHigh };
inline constexpr std::array<std::string_view, 2> kKindNames = {"headline", "video"};
inline constexpr std::array<std::string_view, 3> kSensitivityNames = {"low", "normal", "high"};

// Throws Error for a headline that is past the limit or not UTF-8.
void readHeadline(std::string_view headline, Text& text);
Text readHeadline(std::string_view headline);

// The share of words in capitals, which counts in video titles only.
float shoutedShare(const Text& text);

// Turns the two stages' logits into the log-odds that a headline is clickbait. Safe to share between threads.
class HeadlineScorer {
 public:
  struct Estimate {
    float logit;
    HeadLogits firstStage;
    bool doubtful;  // The second stage should settle it.
  };

  explicit HeadlineScorer(const Weights& weights);

  // Nothing for text that is not English.
  [[nodiscard]] std::optional<Estimate> estimate(const Text& text, Kind kind) const;
  [[nodiscard]] float settle(const Text& text, Kind kind, const Estimate& estimate,
                             const HeadLogits& secondStage) const;
  [[nodiscard]] float threshold(Kind kind, Sensitivity sensitivity) const;

  // The first stage's logit, by the ratings alone, for a selection of the text's tokens.
  [[nodiscard]] float logitOf(const Text& text, std::span<const Token> tokens, Kind kind) const;

 private:
  [[nodiscard]] float ordered(float logit, const HeadLogits& heads, Kind kind) const;

  FirstStage firstStage_;
  // Each has a row for each kind. A blend is a bias, the weight of shouting, and a weight for each logit.
  Matrix<float> firstBlend_;
  Matrix<float> pairBlend_;
  Matrix<float> doubtfulBand_;
  Matrix<float> thresholds_;
  std::span<const float> mildOrder_;  // A bias, and a weight for each logit.
};

}  // namespace unbait
