#include "text/lexicons.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace unbait {
namespace {

std::vector<Hash> distinctHashes(std::string_view words) {
  std::set<Hash> hashes;
  for (const auto word : std::views::split(words, ' ')) hashes.insert(hashText({word.begin(), word.end()}));
  return {hashes.begin(), hashes.end()};
}

}  // namespace

WordSet::WordSet(std::string_view words) : index_(distinctHashes(words)) {}

bool WordSet::contains(Hash word) const { return index_.find(word) < index_.size(); }

std::size_t WordSet::countIn(std::span<const Token> tokens) const {
  return std::ranges::count_if(tokens, [this](const Token& token) { return contains(token.hash); });
}

PhraseSet::PhraseSet(std::string_view phrases) {
  for (const auto phrase : std::views::split(phrases, '|')) {
    const Text text({phrase.begin(), phrase.end()});
    auto& hashes = phrases_.emplace_back();
    for (const Token& token : text.tokens()) hashes.push_back(token.hash);
  }
}

bool PhraseSet::occursIn(const Text& text) const {
  return std::ranges::any_of(phrases_, [&](const std::vector<Hash>& phrase) {
    return !std::ranges::search(text.tokens(), phrase, {}, &Token::hash).empty();
  });
}

const Lexicons& lexicons() {
  static const Lexicons kLexicons{
      .stopWords = WordSet(
          "a about above after again against all also am an and any are aren as at be because been before being "
          "below between both but by can could couldn did didn do does doesn doing don down during each even ever "
          "every few for from further get gets got had has have having he her here hers herself him himself his how "
          "i if in into is isn it its itself just me might more most much must my myself no nor not now of off on "
          "once one only or other our ours ourselves out over own really same she should shouldn so some such than "
          "that the their theirs them themselves then there these they this those through to too under until up "
          "very was wasn we were what when where which while who whom whose why will with won would wouldn you your "
          "yours yourself 's 't 're 've 'll 'd 'm"),
      .determiners =
          WordSet("a an the this that these those my your his her its our their which many much more most some"),
      .articles = WordSet("a an the"),
      .demonstratives = WordSet("this that these those"),
      .pronouns =
          WordSet("i you he she it we they me him her us them my your his its our their mine yours hers ours theirs"),
      .secondPerson = WordSet("you your yours yourself youre youll youve"),
      .questionWords = WordSet("what why when who which how"),
      .hyperbole = WordSet(
          "absolutely adorable amazing amazingly astonishing astounding awesome beautiful best bizarre bombshell "
          "breathtaking breathtakingly brilliant brutal chilling craziest crazy creepy cutest delightful destroys "
          "devastating disturbing dramatic epic exposed extraordinary fabulous fantastic fascinating flawless "
          "funniest genius glorious gorgeous greatest heartbreaking heartwarming hilarious hilariously horrifying "
          "huge incredible incredibly insane insanely inspiring magical magnificent massive miracle outrageous "
          "perfect perfectly phenomenal priceless remarkable ridiculous ridiculously savage scariest sensational "
          "shock shocked shocking spectacular speechless staggering stunned stunning stuns superb surprising "
          "terrifying totally ultimate unbelievable unbelievably unexpected unforgettable unreal weird weirdest "
          "wild wonderful worst"),
      .slang = WordSet(
          "af ama bae bff bffs btw diy fml fomo ftw fyi gif gifs icymi idk imo irl lmao lol meme memes nsfw omg rofl "
          "selfie selfies smh tbh tbt til wow wtf yolo"),
      .baitPhrases = PhraseSet(
          "won't believe|blow your mind|what happened next|what happens next|what happens when|will make you|"
          "that will|you need to|you should|you didn't know|you never knew|you probably|need to know|need to see|"
          "have to see|change your life|faith in humanity|this is what|this is why|this is how|here's why|"
          "here's what|here's how|the reason why|can we guess|can you guess|can you|how well do you|are you|"
          "do you|based on your|will understand|know to be true|of all time|right now|one weird trick|"
          "the truth about|caught on camera|gone wrong|goes viral|broke the internet|the internet is|people are|"
          "too real|in tears|jaw-dropping|mind-blowing|life-changing|wait till|wait until|find out|guess what|"
          "nobody tells you|we tried|we know|for the first time|in real life|make you laugh|make you cry"),
  };
  return kLexicons;
}

}  // namespace unbait
