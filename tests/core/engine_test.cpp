#include "protocol/engine.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(engine)

struct Client {
  Engine engine{shipped};

  Json ask(const Json& request) { return parseJson(engine.handle(request.dump())); }
  Verdict judge(const std::string& text, const std::string& details = "") {
    return engine.judge(text + '\n' + details).at(0);
  }
};

BOOST_FIXTURE_TEST_CASE(a_change_counts_only_once_committed, Client) {
  const std::string text = "Senate passes the budget";
  ask({{"type", "change"}, {"record", {{"action", "report"}, {"text", text}}}});
  BOOST_TEST(judge(text).flags == 0);
  ask({{"type", "commit"}});
  BOOST_TEST(judge(text).flags == Verdict::kClickbait);
}

BOOST_FIXTURE_TEST_CASE(a_doubtful_headline_waits_for_the_second_stage_unless_that_is_off, Client) {
  const std::string text = "Here is why the city changed its mind";
  BOOST_TEST(judge(text).flags == Verdict::kDoubtful);
  BOOST_TEST(ask({{"type", "pieces"}, {"text", text}}).size() == 10);
  BOOST_TEST(judge(text, R"({"logits": [6, 6, 6, 6]})").flags == (Verdict::kClickbait | Verdict::kClickbaitToAll));
  BOOST_TEST(judge(text, R"({"logits": [-9, -9, -9, -9]})").flags == 0);

  const float alone = judge(text, R"({"now": true})").score;
  ask({{"type", "change"}, {"settings", {{"secondStage", false}}}});
  ask({{"type", "commit"}});
  BOOST_TEST(alone > 0);
  BOOST_TEST(judge(text).score == alone);
}

BOOST_FIXTURE_TEST_CASE(details_carry_on_through_a_batch_and_a_long_headline_spoils_no_other, Client) {
  const std::string text = "Senate passes the budget";
  const std::string video = R"({"kind": "video"})";
  const auto verdicts = engine.judge(text + "\n\n" + std::string(5000, 'a') + '\n' + video + '\n' + text + "\n\n");
  BOOST_TEST_REQUIRE(verdicts.size() == 3);
  BOOST_TEST(verdicts[1].score < 0);
  BOOST_TEST(verdicts[2].score == judge(text, video).score);
  BOOST_TEST(verdicts[2].score != verdicts[0].score);
}

BOOST_FIXTURE_TEST_CASE(a_picture_is_checked_by_its_size, Client) {
  const auto check = [&](int width) { return ask({{"type", "picture"}, {"width", width}, {"height", 4000}}); };
  BOOST_TEST(!check(4000).contains("error"));
  BOOST_TEST(check(4001)["error"]["code"] == "too_large");
  BOOST_TEST(check(0)["error"]["code"] == "bad_input");
}

BOOST_FIXTURE_TEST_CASE(bad_requests_get_errors, Client) {
  for (const char* request : {"", "[]", "{\"type\": 3}", R"({"type": "commit"})", R"({"type": "page"})",
                              R"({"type": "explain", "logits": [1]})"}) {
    BOOST_TEST(parseJson(engine.handle(request))["error"]["code"] == "bad_input", request);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
