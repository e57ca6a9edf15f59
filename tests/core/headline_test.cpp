#include "headline/correction.h"
#include "headline/reasons.h"
#include "headline/semantic_features.h"
#include "headline/stop_clickbait.h"
#include "model/json.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(headline)

struct Scoring {
  HeadlineScorer scorer{shipped("headlines")};

  [[nodiscard]] std::optional<float> logit(std::string_view headline, Kind kind = Kind::kHeadline) const {
    const auto estimate = scorer.estimate(readHeadline(headline), kind);
    return estimate ? std::optional(estimate->logit) : std::nullopt;
  }
  [[nodiscard]] bool flags(std::string_view headline) const {
    return logit(headline) >= scorer.threshold(Kind::kHeadline, Sensitivity::kNormal);
  }
};

// The same file is checked natively and in WASM. After training: unbait headlines --fast on its texts.
BOOST_FIXTURE_TEST_CASE(golden_scores_hold, Scoring) {
  std::istringstream lines(readProjectFile("tests/fixtures/golden.jsonl"));
  int count = 0;
  for (std::string line; std::getline(lines, line); ++count) {
    const Json golden = parseJson(line);
    const auto found = logit(textMember(golden, "text"));
    BOOST_TEST(found.has_value() == !golden["score"].is_null(), line);
    if (found) BOOST_TEST(std::abs(sigmoid(*found) - golden["score"].get<float>()) < 6e-5, line);
  }
  BOOST_TEST(count >= 20);
}

BOOST_FIXTURE_TEST_CASE(bait_is_flagged_and_plain_link_text_is_not, Scoring) {
  for (const char* bait : {"You won't believe what this dog did next", "19 things only tall people will understand"}) {
    BOOST_TEST(flags(bait), bait);
  }
  for (const char* plain :
       {"Senate Passes Budget After Late Vote", "How do I sort a list in Python?", "Share this page on Facebook",
        "33 comments on this story", "The Best Showerhead", "Stainless Steel Kettle, 1.7 Litres"}) {
    BOOST_TEST(!flags(plain), plain);
  }
}

BOOST_FIXTURE_TEST_CASE(case_counts_in_video_titles_alone, Scoring) {
  BOOST_TEST((logit("THIS CAMERA CHANGES EVERYTHING") == logit("this camera changes everything")));
  BOOST_TEST(
      (logit("This Camera Changes Everything", Kind::kVideo) == logit("this camera changes everything", Kind::kVideo)));
  BOOST_TEST(
      (logit("This Camera Changes EVERYTHING", Kind::kVideo) > logit("this camera changes everything", Kind::kVideo)));
}

BOOST_FIXTURE_TEST_CASE(other_languages_get_no_verdict, Scoring) {
  for (const char* foreign : {"No vas a creer lo que hizo este perro", "23 réactions que toute personne a déjà eues",
                              "Вы не поверите, что сделал этот iPhone", "Dit is waarom je kat zo raar doet", ""}) {
    BOOST_TEST(!logit(foreign).has_value(), foreign);
  }
  BOOST_TEST(logit("Erdoğan meets the mayor of São Paulo in 東京 this week").has_value());
}

BOOST_FIXTURE_TEST_CASE(the_limit_is_four_kilobytes, Scoring) {
  BOOST_TEST(readHeadline(std::string(4096, 'a')).tokens().size() == 1);
  checkRefused([] { readHeadline(std::string(4097, 'a')); }, "4 KB");
}

BOOST_FIXTURE_TEST_CASE(reasons_quote_the_headline_and_are_faithful, Scoring) {
  for (const std::string headline : {"You Won’t Believe What This Dog Did Next", "17 Jaw-Dropping Photos Of 𝐈𝐜𝐞𝐥𝐚𝐧𝐝",
                                     "Is This The Secret To Sleep?"}) {
    const auto reasons = findReasons(scorer, headline, Text(headline), Kind::kHeadline);
    BOOST_TEST_REQUIRE(!reasons.empty());
    std::string rest = headline;
    for (const Reason& reason : reasons) rest.erase(rest.find(reason.words), reason.words.size());
    BOOST_TEST((logit(rest) < logit(headline)), rest);
  }
}

BOOST_FIXTURE_TEST_CASE(a_report_carries_over_to_similar_headlines_only, Scoring) {
  const std::vector<Report> reports = {
      {.text = "This Week In Rust: compiler edition", .kind = Kind::kHeadline, .clickbait = false}};
  const Correction correction(scorer, reports, Sensitivity::kNormal);
  BOOST_TEST(correction.shift(Text("This week in Rust: embedded edition")) < -1);
  BOOST_TEST(std::abs(correction.shift(Text("You won't believe what this dog did next"))) < 0.1F);
}

BOOST_AUTO_TEST_CASE(stop_clickbait_features_are_the_papers) {
  const Tagger tagger(shipped("tagger"));
  const auto analysis =
      analyseStopClickbait(Text("10 Amazing Dogs You Won't Believe!!"), tagger, Parser(shipped("parser")));
  const auto& counts = analysis.counts;
  BOOST_TEST(counts[0] == 6);
  BOOST_TEST(counts[1] == 26.0F / 6);
  BOOST_TEST(counts[2] == 0.5F);
  BOOST_TEST(counts[3] >= 3);
  BOOST_TEST(std::vector(counts.begin() + 4, counts.end()) == (std::vector<float>{1, 1, 1, 1, 1, 0}));
  BOOST_TEST(analysis.grams[1].grams.size() == 9 + 8 + 7 + 6);
  const auto features = StopClickbaitFeatures(shipped("stop-clickbait"))(analysis);
  BOOST_TEST_REQUIRE(features.size() == 14);
  BOOST_TEST(features[11] > 0);
}

BOOST_AUTO_TEST_CASE(semantic_features_are_the_papers, *boost::unit_test::tolerance(1e-4F)) {
  std::map<std::string_view, float> features;
  for (const auto& [name, value] :
       semanticFeatures(Text("Why Is This NASA picture of Jupiter blue?"), Tagger(shipped("tagger")))) {
    features[name] = value;
  }
  BOOST_TEST(features.size() == 30);
  BOOST_TEST(features["upper_case"] == 5.0F / 8);
  BOOST_TEST(features["stop_words"] == 1.0F / 8);
  BOOST_TEST(features["lix"] == 8 + 25.0F);
  BOOST_TEST(features["rix"] == 2.0F);
  BOOST_TEST(features["coleman_liau"] == (0.0588F * 412.5F) - (0.296F * 12.5F) - 15.8F);
  for (const char* present : {"begins_5w1h", "why", "this", "demonstrative", "acronym", "question"})
    BOOST_TEST(features[present] == 1.0F, present);
  for (const char* absent : {"number", "pronoun", "contraction", "colon", "money"})
    BOOST_TEST(features[absent] == 0.0F, absent);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
