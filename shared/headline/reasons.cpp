#include "headline/reasons.h"

#include <algorithm>
#include <map>

#include "text/lexicons.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxReasons = 3;
constexpr std::size_t kMaxWordsNamed = 6;
constexpr std::size_t kMaxWordsTried = 40;
constexpr float kShareOfHeaviest = 0.3F;

// A range of tokens, and how far the logit falls without it.
struct Run {
  std::size_t begin;
  std::size_t end;
  float weight = 0;
};

// Words as a reader sees them: "won't" and "jaw-dropping" are one each.
std::vector<Run> visibleWords(const Text& text) {
  const auto tokens = text.tokens();
  std::vector<Run> words;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const bool joined = index > 0 && tokens[index - 1].end == tokens[index].begin;
    if (!joined && words.size() == kMaxWordsTried) break;
    if (!joined) words.push_back({.begin = index, .end = index});
    ++words.back().end;
  }
  return words;
}

std::vector<Token> without(std::span<const Token> tokens, std::span<const Run> runs) {
  std::vector<Token> kept;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const auto covers = [index](const Run& run) { return index >= run.begin && index < run.end; };
    if (std::ranges::none_of(runs, covers)) kept.push_back(tokens[index]);
  }
  return kept;
}

std::vector<Run> joinNeighbours(std::vector<Run> words) {
  std::ranges::sort(words, {}, &Run::begin);
  std::vector<Run> runs;
  for (const Run& word : words) {
    if (runs.empty() || runs.back().end != word.begin) runs.push_back({.begin = word.begin, .end = word.begin});
    runs.back().end = word.end;
    runs.back().weight += word.weight;
  }
  std::ranges::stable_sort(runs, std::greater(), &Run::weight);
  runs.resize(std::min(runs.size(), kMaxReasons));
  return runs;
}

std::string_view kindOf(const Text& text, const Run& run) {
  static const WordSet kWithholding("this these here what why reason reasons secret truth something happened happens");
  static const WordSet kPromises("believe blow surprise amaze stun");
  const auto tokens = text.tokens().subspan(run.begin, run.end - run.begin);
  if (run.begin == 0 && tokens[0].kind == TokenKind::kNumber && tokens[0].size() <= 2) return "list";
  if (lexicons().hyperbole.countIn(tokens) + lexicons().slang.countIn(tokens) + kPromises.countIn(tokens) > 0)
    return "hype";
  if (text.spelling(tokens.back()) == "?") return "question";
  if (kWithholding.countIn(tokens) > 0) return "withholds";
  return lexicons().secondPerson.countIn(tokens) > 0 ? "addresses" : "wording";
}

}  // namespace

std::string Reason::sentence() const {
  static const std::map<std::string_view, std::string_view> kEndings = {
      {"list", "opens a numbered list"},
      {"withholds", "points to something that the headline does not tell"},
      {"hype", "is hype"},
      {"addresses", "makes it about you"},
      {"question", "asks instead of telling"},
      {"wording", "is wording typical of clickbait"}};
  return "“" + words + "” " + std::string(kEndings.at(kind));
}

std::vector<Reason> findReasons(const HeadlineScorer& scorer, std::string_view headline, const Text& text, Kind kind) {
  const auto tokens = text.tokens();
  const float whole = scorer.logitOf(text, tokens, kind);
  const auto fall = [&](std::span<const Run> runs) {
    return whole - scorer.logitOf(text, without(tokens, runs), kind);
  };

  std::vector<Run> words = visibleWords(text);
  for (Run& word : words) word.weight = fall({&word, 1});
  std::ranges::stable_sort(words, std::greater(), &Run::weight);
  if (words.empty() || words[0].weight <= 0) return {};
  const Run heaviest = words[0];
  words.resize(std::min(words.size(), kMaxWordsNamed));
  std::erase_if(words, [&](const Run& word) { return word.weight < kShareOfHeaviest * heaviest.weight; });

  std::vector<Run> runs = joinNeighbours(words);
  if (fall(runs) < heaviest.weight) runs = {heaviest};

  std::vector<Reason> reasons;
  for (const Run& run : runs) {
    const std::size_t begin = tokens[run.begin].sourceBegin;
    reasons.push_back({.kind = kindOf(text, run),
                       .words = std::string(headline.substr(begin, tokens[run.end - 1].sourceEnd - begin))});
  }
  return reasons;
}

}  // namespace unbait
