#include "headline/semantic_features.h"

#include <algorithm>

#include "headline/word_statistics.h"
#include "text/lexicons.h"

namespace unbait {
namespace {

bool isSuperlative(std::string_view tag) { return tag == "JJS" || tag == "RBS"; }

// Heylighen and Dewaele's F-score.
float formality(const Text& text, std::span<const std::string_view> tags, const WordStatistics& counts) {
  auto balance = static_cast<float>(lexicons().articles.countIn(text.tokens()));
  for (const std::string_view tag : tags) {
    const std::string_view family = tag.substr(0, 2);
    balance += flag(family == "NN" || family == "JJ" || family == "IN");
    balance -= flag(family == "PR" || family == "WP" || family == "VB" || family == "RB" || family == "UH");
  }
  return ((100 * counts.perWord(balance)) + 100) / 2;
}

}  // namespace

std::vector<NamedFeature> semanticFeatures(const Text& text, const Tagger& tagger) {
  const auto tokens = text.tokens();
  const auto first = tokens.first(std::min<std::size_t>(tokens.size(), 1));
  const auto tags = tagger.tag(treebankWords(text));
  const WordStatistics counts = countWords(text);
  const Lexicons& known = lexicons();
  const auto has = [&](std::string_view token) {
    return flag(std::ranges::find(tokens, hashText(token), &Token::hash) != tokens.end());
  };
  const auto quotes = std::ranges::count(tokens, hashText("\""), &Token::hash) +
                      std::ranges::count(tokens, hashText("'"), &Token::hash);

  return {
      {"word_count", counts.words},
      {"word_length", counts.meanLength()},
      // The paper's clickbait has a stop-word ratio of 0.0, so it matched them in lower case only.
      {"stop_words", counts.perWord(counts.lowerCaseStopWords)},
      {"upper_case", counts.capitalised / std::max(counts.words - counts.numbers, 1.0F)},
      {"coleman_liau", (5.88F * counts.meanLength()) - (29.6F * counts.perWord(counts.sentences)) - 15.8F},
      {"lix", (counts.words / counts.sentences) + (100 * counts.perWord(counts.longWords))},
      {"rix", counts.longWords / counts.sentences},
      {"formality", formality(text, tags, counts)},
      {"begins_determiner", flag(known.determiners.countIn(first) > 0 || (!tags.empty() && isSuperlative(tags[0])))},
      {"determiner", flag(known.determiners.countIn(tokens) > 0 || std::ranges::any_of(tags, isSuperlative))},
      {"demonstrative", flag(known.demonstratives.countIn(tokens) > 0)},
      {"pronoun", flag(known.pronouns.countIn(tokens) > 0)},
      {"begins_number", flag(counts.startsWithNumber)},
      {"number", flag(counts.numbers > 0)},
      {"acronym", flag(counts.acronyms > 0)},
      {"contraction", flag(counts.contractions > 0)},
      {"begins_5w1h", flag(known.questionWords.countIn(first) > 0)},
      {"reason", has("reason")},
      {"why", has("why")},
      {"just", has("just")},
      {"this", has("this")},
      {"one", has("one")},
      {"quotes", flag(quotes > 1)},
      {"exclamation", has("!")},
      {"parenthesis", has("(")},
      {"asterisk", has("*")},
      {"question", has("?")},
      {"colon", has(":")},
      {"semicolon", has(";")},
      {"money", has("$")},
  };
}

}  // namespace unbait
