#include "support.h"
#include "youtube/budget.h"
#include "youtube/collector.h"
#include "youtube/innertube.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(youtube)

Json thread(const std::string& id, const Json& below = Json::array()) {
  Json json;
  json["comment"]["commentRenderer"] = {{"commentId", id}, {"contentText", {{"simpleText", "text of " + id}}}};
  json["replies"]["commentRepliesRenderer"]["subThreads"] = below;
  return {{"commentThreadRenderer", json}};
}

Json more(const std::string& token) {
  Json json;
  json["continuationItemRenderer"]["continuationEndpoint"]["continuationCommand"]["token"] = token;
  return json;
}

Json page(const Json& items) {
  Json json;
  json["onResponseReceivedEndpoints"][0]["appendContinuationItemsAction"]["continuationItems"] = items;
  return json;
}

BOOST_AUTO_TEST_CASE(counts_are_read_as_shown) {
  const std::map<std::string, double> counts = {{"2,146 Comments", 2146}, {"2.9k", 2900}, {"19.924", 19924},
                                                {"6.1M views", 6.1e6},    {"7", 7},       {" ", -1}};
  for (const auto& [text, count] : counts) BOOST_TEST(countOf(text).value_or(-1) == count, text);
}

BOOST_AUTO_TEST_CASE(nested_replies_keep_their_parents) {
  const Json answer = page({thread("a", {thread("b", Json::array({thread("c")})), more("under a")}), more("next")});
  const CommentPage read = innertube::readComments(answer, "");
  std::string parents;
  for (const Comment& comment : read.comments) parents += comment.id + "<" + comment.parent + " ";
  BOOST_TEST(parents == "a< b<a c<b ");
  BOOST_TEST(read.next == "next");
  BOOST_TEST((read.replies == decltype(read.replies){{"a", "under a"}}));
}

struct Collecting {
  Collector collector{"abcdefghijk", {.replyThreads = 1}};

  Collecting() { collector.receive(200, R"({"videoDetails": {"videoId": "abcdefghijk"}})"); }
  [[nodiscard]] std::size_t comments() const { return collector.video().value_or(Video()).comments.size(); }
};

BOOST_FIXTURE_TEST_CASE(paging_that_loops_ends_without_repeats, Collecting) {
  int requests = 0;
  for (; collector.next() && requests < 20; ++requests) {
    collector.receive(200, page({thread("pinned", Json::array({more("replies")})), more("again")}).dump());
  }
  BOOST_TEST(requests == 3);
  BOOST_TEST(comments() == 1);
}

BOOST_FIXTURE_TEST_CASE(a_rate_limit_stops_at_once_and_keeps_what_was_read, Collecting) {
  collector.receive(200, page({thread("a", Json::array({more("replies")})), more("next")}).dump());
  collector.receive(429, "");
  BOOST_TEST(!collector.next());
  BOOST_TEST(collector.failure().value_or(FetchError(Cause::kUnexpected)).demandsRest());
  BOOST_TEST(comments() == 1);
}

BOOST_AUTO_TEST_CASE(answers_of_any_shape_give_a_cause) {
  for (const char* body : {"", "null", "[1]", "{}", R"({"videoDetails": 3})", R"({"videoDetails": {"videoId": []}})",
                           R"({"error": {"errors": 1}})"}) {
    Collector collector("abcdefghijk", {});
    collector.receive(200, body);
    BOOST_TEST(!collector.failure().value_or(FetchError(Cause::kBotCheck)).demandsRest(), body);
  }
  checkRefused([] { const Collector collector("../../watch", {}); }, "not a YouTube video's id");
}

BOOST_AUTO_TEST_CASE(pictures_have_their_own_count_and_share_the_rest) {
  FetchBudget budget;
  for (int picture = 0; picture < 3000; ++picture) BOOST_CHECK(budget.takePicture(10) == FetchBudget::Answer::kGranted);
  BOOST_CHECK(budget.takePicture(3609) == FetchBudget::Answer::kSpent);
  BOOST_CHECK(budget.take(3609) == FetchBudget::Answer::kGranted);
  BOOST_CHECK(budget.takePicture(3610) == FetchBudget::Answer::kGranted);
  budget.restedAt = 3611;
  BOOST_CHECK(budget.takePicture(3612) == FetchBudget::Answer::kResting);
}

BOOST_AUTO_TEST_CASE(the_budget_and_the_rest_last_an_hour) {
  using Answer = FetchBudget::Answer;
  FetchBudget budget;
  for (int second = 0; second < 120; ++second) BOOST_TEST_REQUIRE((budget.take(second) == Answer::kGranted));
  BOOST_TEST((budget.take(3599) == Answer::kSpent));
  BOOST_TEST((budget.take(3600) == Answer::kGranted));
  budget.restedAt = 9000;
  BOOST_TEST((budget.take(12599) == Answer::kResting));
  BOOST_TEST((budget.take(12600) == Answer::kGranted));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
