#pragma once

#include <array>
#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/feature_table.h"
#include "model/kernels.h"
#include "text/tokenizer.h"

namespace unbait {

// What a headline is about and how it is put, in a form that is quick to compare.
struct Traits {
  static constexpr std::size_t kTopics = 24;
  static constexpr std::size_t kForms = 8;
  static constexpr std::size_t kMeaning = 32;
  static constexpr std::size_t kPatternBits = 512;

  std::array<float, kTopics> topics{};    // The chance of each broad topic.
  std::array<float, kForms> forms{};      // The chance of each form: list, quiz, tease and so on.
  std::array<float, kMeaning> meaning{};  // Of unit length.
  std::bitset<kPatternBits> pattern;      // Hashed n-grams of the headline with its rarer words blanked.
  float patternScale = 0;                 // One over the pattern's length.

  // As a row of a weights file: the three arrays, the pattern's scale, and its bits.
  static constexpr std::size_t kRowSize = kTopics + kForms + kMeaning + 1 + (kPatternBits / 16);
  static Traits fromRow(std::span<const float> row);
  [[nodiscard]] std::vector<float> toRow() const;

  [[nodiscard]] std::size_t mainTopic() const { return std::ranges::max_element(topics) - topics.begin(); }
};

// Cosines.
inline float meaningSimilarity(const Traits& left, const Traits& right) { return dot(left.meaning, right.meaning); }
inline float patternSimilarity(const Traits& left, const Traits& right) {
  return static_cast<float>((left.pattern & right.pattern).count()) * left.patternScale * right.patternScale;
}

// Reads traits off static vectors for words and word pairs, distilled from a sentence encoder.
class TraitReader {
 public:
  explicit TraitReader(const Weights& weights);

  // Tags add to the topic and the meaning.
  [[nodiscard]] Traits read(const Text& text, std::span<const std::string> tags = {}) const;

  // Empty unless one topic stands out.
  [[nodiscard]] std::string_view topicName(const Traits& traits) const;

  // Whether it is among the 200 commonest words of clickbait.
  [[nodiscard]] bool isCommon(Hash word) const { return common_.find(word) < common_.size(); }

  // The traits of a random sample of clickbait.
  [[nodiscard]] std::span<const Traits> background() const { return background_; }

 private:
  static constexpr std::size_t kWidth = Traits::kTopics + Traits::kMeaning;

  void readPattern(const Text& text, Traits& traits) const;

  FeatureTable<kWidth> words_;
  std::span<const float> wordScales_;
  std::span<const float> wordBias_;
  FeatureTable<Traits::kForms> forms_;
  std::span<const float> formScales_;
  std::span<const float> formBias_;
  KeyIndex common_;
  std::vector<std::string_view> topicNames_;
  std::vector<Traits> background_;
};

}  // namespace unbait
