#include "text/sentiment.h"

#include <algorithm>
#include <vector>

namespace unbait {
namespace {

struct Opinion {
  float polarity;
  float intensity = 1;
  bool negated = false;
};

// TextBlob cuts at spaces and quotation marks, and then takes punctuation off the ends only.
std::vector<std::string_view> textBlobWords(std::string_view text, const KeyIndex& faces) {
  constexpr std::string_view kPunctuation = ".,;:!?()[]{}@#$^&*+-|=~_";
  std::vector<std::string_view> words;
  while (!text.empty()) {
    std::string_view chunk = text.substr(0, text.find_first_of(" \"'"));
    text.remove_prefix(std::min(chunk.size() + 1, text.size()));
    const std::size_t begin = std::min(chunk.find_first_not_of(kPunctuation), chunk.size());
    if (faces.find(hashText(chunk)) == faces.size()) {
      const std::size_t end = std::max(chunk.find_last_not_of(kPunctuation) + 1, begin);
      if (end > begin) words.push_back(chunk.substr(begin, end - begin));
      chunk = chunk.substr(end > begin ? end : 0);
      for (; chunk.starts_with('!') || chunk.starts_with('?') || chunk.starts_with('.'); chunk.remove_prefix(1))
        words.push_back(chunk.substr(0, 1));
    }
    if (!chunk.empty()) words.push_back(chunk);
  }
  return words;
}

}  // namespace

Sentiment::Sentiment(const Weights& weights)
    : words_(weights.vector<Hash>("sentiment.words")),
      entries_(weights.matrix<float>("sentiment.entries", words_.size(), 3)),
      faces_(weights.vector<Hash>("sentiment.faces")),
      facePolarities_(weights.vector<float>("sentiment.face_polarities", faces_.size())) {}

float Sentiment::polarity(const Text& text) const {
  std::vector<Opinion> opinions;
  std::string_view adverb;
  bool negation = false;
  for (const std::string_view word : textBlobWords(text.folded(), faces_)) {
    const bool negates = word == "no" || word == "not" || word == "never";
    if (const auto position = words_.find(hashText(word)); position < words_.size()) {
      const auto entry = entries_.row(position);
      if (adverb.empty()) opinions.emplace_back();
      Opinion& opinion = opinions.back();
      opinion.polarity = std::clamp(entry[0] * opinion.intensity, -1.0F, 1.0F);
      opinion.intensity = negation ? 1 / entry[1] : entry[1];
      opinion.negated = opinion.negated || negation;
      adverb = entry[2] != 0 ? word : "";
      negation = negates;
      continue;
    }
    // Both reach across small words: "not a good", "really is a good".
    negation = negates || (negation && word.size() <= 1);
    if (negation && adverb.ends_with("ly")) {
      opinions.back().negated = true;
      negation = false;
    } else if (word.size() > 2) {
      adverb = "";
    }
    if (word == "!" && !opinions.empty())
      opinions.back().polarity = std::clamp(opinions.back().polarity * 1.25F, -1.0F, 1.0F);
    if (const auto face = faces_.find(hashText(word)); face < faces_.size())
      opinions.push_back({.polarity = facePolarities_[face]});
  }
  float sum = 0;
  for (const Opinion& opinion : opinions) sum += opinion.negated ? opinion.polarity / -2 : opinion.polarity;
  return sum / static_cast<float>(std::max<std::size_t>(opinions.size(), 1));
}

}  // namespace unbait
