#include "blocking/pattern_learner.h"
#include "blocking/preferences.h"
#include "blocking/topic_learner.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(blocking)

constexpr const char* kQuiz = "Which Disney Princess Are You Based On Your Zodiac Sign?";
constexpr const char* kSimilarQuiz = "Which Disney Villain Are You Based On Your Zodiac Sign?";

const TraitReader& reader() {
  static const TraitReader kReader(shipped("traits"));
  return kReader;
}

struct User {
  Profile profile;
  HeadlineScorer scorer{shipped("headlines")};

  void did(Action action, const Words& texts) {
    for (const auto text : texts) profile.record({.action = action, .text = std::string(text)});
  }
  [[nodiscard]] Guess decide(std::string_view text, const Source& source = {}, bool clickbait = true) const {
    return Preferences(profile, scorer, reader).decide(Text(text), source, clickbait);
  }
};

BOOST_FIXTURE_TEST_CASE(one_block_hides_close_matches_and_little_else, User) {
  did(Action::kBlock, {kQuiz});
  const Guess guess = decide(kSimilarQuiz);
  BOOST_TEST_REQUIRE(guess.hide);
  BOOST_TEST(guess.because->text == kQuiz);

  std::vector<std::string> others;
  std::istringstream lines(readProjectFile("tests/fixtures/clickbait.txt"));
  for (std::string line; std::getline(lines, line);) others.push_back(line);
  for (const auto& blocked : std::span(others).first(8)) {
    profile = {};
    did(Action::kBlock, {blocked});
    const Preferences preferences(profile, scorer, reader);
    BOOST_TEST(std::ranges::count_if(
                   others, [&](const auto& text) { return preferences.decide(Text(text), {}, true).hide; }) <= 6,
               blocked);
  }
}

BOOST_FIXTURE_TEST_CASE(learning_spares_plain_headlines_and_what_was_sought, User) {
  did(Action::kBlock, {kQuiz});
  BOOST_TEST(!decide(kSimilarQuiz, {}, false).hide);
  BOOST_TEST(!decide(kSimilarQuiz, {.sought = true}).hide);
  BOOST_TEST(decide(kQuiz, {.sought = true}).hide);
}

BOOST_FIXTURE_TEST_CASE(a_user_who_only_blocks_teaches_a_topic, User) {
  did(Action::kBlock,
      {"21 Cakes You Have To Bake", "This Pizza Will Ruin Your Diet", "Which Sandwich Are You?",
       "We Tried Every Cheese In The Shop", "The Secret To Perfect Pasta", "People Are Losing It Over These Cookies",
       "Here's Why Your Soup Tastes Bland", "14 Breakfasts Worth Waking Up For"});
  BOOST_TEST(decide("You Won't Believe This Chicken Dinner Recipe").hide);
  BOOST_TEST(!decide("You Won't Believe What This Senator Said").hide);
}

BOOST_FIXTURE_TEST_CASE(a_block_counts_for_more_than_a_click, User) {
  const Words twins = {"Which Famous Cat Are You?", "Which Famous Cat Are You ?"};
  did(Action::kBlock, {twins[0]});
  did(Action::kClick, {twins[1]});
  BOOST_TEST(decide("Which famous cat are you").score > 0.5F);
}

BOOST_FIXTURE_TEST_CASE(explicit_choices_outrank_inference_in_order, User) {
  const Source source{.site = "www.fun.example", .video = "abcdefghijk", .channels = {{.handle = "@Fun"}}};
  did(Action::kBlock, {kQuiz});
  profile.record({.action = Action::kShow, .scope = Scope::kSite, .site = "fun.example"});
  BOOST_TEST(!decide(kSimilarQuiz, source).hide);
  profile.record({.action = Action::kBlock, .scope = Scope::kChannel, .channel = {.handle = "@fun", .name = "Fun"}});
  BOOST_TEST(decide("A plain lecture", source, false).hide);
  profile.record({.action = Action::kShow, .text = "Its earlier title", .video = "abcdefghijk"});
  BOOST_TEST(!decide("A plain lecture", source, false).hide);
}

BOOST_FIXTURE_TEST_CASE(patterns_are_the_papers, User) {
  const Tagger tagger(shipped("tagger"));
  did(Action::kBlock, {"Which “Inside Llama School” Character Are You"});
  did(Action::kClick, {"17 Gadgets That Will Change Your Life"});
  const PatternLearner learner(tagger, reader(), profile);
  const auto hashes = [](const Words& words) {
    std::vector<Hash> result(words.size());
    std::ranges::transform(words, result.begin(), hashText);
    return result;
  };
  const auto pattern = learner.patternOf(Text("Which Dead ‘Grey’s Harbour’ Character Are You"));
  BOOST_TEST(pattern == hashes({"which", "JJ", "<QUOTE>", "character", "are", "you"}));
  BOOST_TEST(learner.patternOf(Text("12 Lamps")) == hashes({"<D>", "NNS"}));
  BOOST_TEST(editDistance(pattern, hashes({"which", "<QUOTE>", "character", "am", "you"})) == 2);
  BOOST_TEST(learner.guess(Text("Which \"Moon Patrol\" Character Are You")).hide);
  BOOST_TEST(learner.guess(Text("9 Spoons That Will Change Your Life")).score < 0.5F);
}

BOOST_FIXTURE_TEST_CASE(nuggets_use_tags_and_common_hypernyms, User) {
  const WordNet wordNet(shipped("wordnet"));
  profile.record({.action = Action::kBlock, .text = "Dogs And Cats", .tags = {"hogwarts"}});
  did(Action::kClick, {"The Election Explained"});
  const TopicLearner learner(wordNet, profile);
  BOOST_TEST(learner.guess(Text("Hogwarts Forever")).score > 0.5F);
  BOOST_TEST(learner.guess(Text("A Fox And A Lion")).score > 0.5F);
  BOOST_TEST(learner.guess(Text("Elections Everywhere")).score < 0.5F);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
