#include "protocol/engine.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(engine)

struct Client {
  Engine engine{shipped};

  Json ask(const Json& request) { return parseJson(engine.handle(request.dump())); }
  Json judge(const Json& item) { return ask({{"type", "judge"}, {"items", Json::array({item})}})[0]; }
};

BOOST_FIXTURE_TEST_CASE(a_change_counts_only_once_committed, Client) {
  const Json item = {{"text", "Senate passes the budget"}};
  ask({{"type", "change"}, {"record", {{"action", "report"}, {"text", "Senate passes the budget"}}}});
  BOOST_TEST(!judge(item).contains("clickbait"));
  ask({{"type", "commit"}});
  BOOST_TEST(judge(item)["clickbait"] == true);
  BOOST_TEST(!judge(item).contains("clickbaitToAll"));
}

BOOST_FIXTURE_TEST_CASE(a_doubtful_headline_waits_for_the_second_stage_unless_that_is_off, Client) {
  Json item = {{"text", "Here is why the city changed its mind"}, {"wantsPieces", true}};
  const Json waiting = judge(item);
  BOOST_TEST_REQUIRE(waiting.value("doubtful", false));
  BOOST_TEST(!waiting.contains("score"));
  BOOST_TEST(waiting["pieces"].size() == 10);

  const auto settled = [&](float logit) {
    return judge({{"text", item["text"]}, {"logits", {logit, logit, logit, logit}}});
  };
  BOOST_TEST(settled(6).contains("clickbait"));
  BOOST_TEST(!settled(-9).contains("clickbait"));

  ask({{"type", "change"}, {"settings", {{"secondStage", false}}}});
  ask({{"type", "commit"}});
  BOOST_TEST(judge(item)["score"].is_number());
}

BOOST_FIXTURE_TEST_CASE(bad_requests_get_errors_and_a_bad_item_spoils_no_other, Client) {
  for (const char* request : {"", "[]", "{\"type\": 3}", R"({"type": "commit"})", R"({"type": "page"})",
                              R"({"type": "judge", "items": 1})"}) {
    BOOST_TEST(parseJson(engine.handle(request))["error"]["code"] == "bad_input", request);
  }
  const Json verdicts = ask(
      {{"type", "judge"}, {"items", {{{"text", std::string(5000, 'a')}}, 7, {{"text", "Senate passes the budget"}}}}});
  BOOST_TEST(verdicts[0]["error"]["code"] == "too_large");
  BOOST_TEST(verdicts[1]["error"]["code"] == "bad_input");
  BOOST_TEST(verdicts[2]["score"] < 0.1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
