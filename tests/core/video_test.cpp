#include <random>

#include "model/kernels.h"
#include "support.h"
#include "video/comment_graph.h"
#include "video/ovcp.h"
#include "video/viewers.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(video)

BOOST_AUTO_TEST_CASE(mentions_redirect_replies_within_their_thread) {
  const std::vector<Comment> comments = {
      {.id = "a", .author = "Ann"},
      {.id = "b", .parent = "a", .author = "Bo Li"},
      {.id = "c", .parent = "a", .author = "@cy", .text = "+Bo Li no way"},
      {.id = "d", .parent = "a", .author = "Bo Li", .text = "\u200B@cy, yes"},
      {.id = "e", .parent = "a", .author = "Di", .text = "@Bo Li ok"},
      {.id = "f", .author = "Ed"},
      {.id = "g", .parent = "f", .text = "@cy is in another thread"},
      {.id = "h", .parent = "missing"},
  };
  BOOST_TEST(commentGraph(comments) == (std::vector{kSource, 0, 1, 2, 3, kSource, 5, kSource}));
  for (const Walk& walk : randomWalks(commentGraph(comments))) {
    if (walk[0] == 4) BOOST_TEST(walk == (Walk{4, 3, 2, 1, 0}));
    if (walk[0] == 6) BOOST_TEST(walk == (Walk{6, 5, kSource, kSource, kSource}));
  }
}

BOOST_AUTO_TEST_CASE(graphs_with_cycles_and_orphans_end) {
  std::mt19937 random(4);
  for (int round = 0; round < 300; ++round) {
    const auto any = [&] { return std::to_string(random() % 9); };
    std::vector<Comment> comments(8);
    for (Comment& comment : comments)
      comment = {.id = any(), .parent = random() % 4 == 0 ? "" : any(), .author = any(), .text = "@" + any()};
    const auto graph = commentGraph(comments);
    for (int node : graph) {
      for (int steps = 0; steps < 8 && node != kSource; ++steps) node = graph[node];
      BOOST_TEST_REQUIRE(node == kSource);
    }
  }
}

// The expected values are TextBlob's.
BOOST_AUTO_TEST_CASE(polarity_is_textblobs, *boost::unit_test::tolerance(1e-3F)) {
  const Sentiment sentiment(shipped("ovcp"));
  const std::map<std::string, float> expected = {
      {"good", 0.7F},       {"Not a good idea", -0.35F}, {"very good", 0.91F}, {"Bad!", -0.875F},
      {"nice :(", -0.075F}, {"really not good", -0.35F}, {"a table", 0.0F}};
  for (const auto& [text, polarity] : expected) BOOST_TEST(sentiment.polarity(Text(text)) == polarity, text);
}

BOOST_AUTO_TEST_CASE(paragraph_vectors_are_seeded_and_follow_meaning) {
  const Doc2Vec model(shipped("ovcp"));
  const auto vector = [&](std::string_view text) { return normalised(model.infer(Text(text))); };
  const auto fake = vector("this video is fake and obviously edited");
  BOOST_TEST(fake == vector("This video is FAKE and obviously edited"));
  BOOST_TEST(dot(fake, vector("so fake, it was clearly edited")) > dot(fake, vector("the court will hear her lawyer")));
}

BOOST_AUTO_TEST_CASE(metadata_is_the_papers_table) {
  const Video video = readVideo(
      parseJson(R"({"id": "a", "views": 1000, "likes": 50, "duration_s": 90, "published": "2026-01-01T02:00:00+02:00",
      "description": "https://a.example and http://b.example", "comments": [
      {"text": "Fake thumbnail!", "likes": 6, "published": "2026-01-11"}, {"text": "I liked it anyway"}]})"));
  BOOST_TEST(video.published.value_or(0) == 1767225600);
  BOOST_TEST(ovcpMetadata(video) == (std::array<float, 13>{2, -1, 50, 1000, -1, 100, 0.05F, 1.5F, 2, 3, 3, 1, 6}),
             boost::test_tools::per_element());
}

struct Viewers {
  ViewersJudge judge{shipped("comments")};
  Video video{.title = "Building a shed"};

  Viewers() {
    for (int index = 0; index < 36; ++index)
      video.comments.push_back({.text = "Lovely work on step " + std::to_string(index), .likes = 5});
  }
  Complaints after(const std::vector<Comment>& more) {
    video.comments.insert(video.comments.end(), more.begin(), more.end());
    return countComplaints(judge.classifier(), video);
  }
  [[nodiscard]] bool convicted() const { return judge.judge(video, std::nullopt).finding == Finding::kMisleading; }
};

BOOST_FIXTURE_TEST_CASE(denials_are_no_complaints, Viewers) {
  const auto said =
      after({{.text = "Not clickbait for once", .likes = 900}, {.text = "wow, the thumbnail wasn't a lie"}});
  BOOST_TEST(said.misled + said.fake == 0);
  BOOST_TEST(said.vouches == 2);
  BOOST_TEST(!convicted());
}

BOOST_FIXTURE_TEST_CASE(talk_of_fakes_under_a_video_on_fakes_is_no_complaint, Viewers) {
  BOOST_TEST(after({{.text = "So fake", .likes = 900}, {.text = "That one is obviously fake", .likes = 500}}).fake ==
             2);
  BOOST_TEST(convicted());
  video.title = "Spotting fake watches";
  BOOST_TEST(!convicted());
  video.title = "Real ghost (NOT FAKE)";
  BOOST_TEST(convicted());
}

BOOST_FIXTURE_TEST_CASE(likes_weigh_and_repeats_and_the_uploader_do_not, Viewers) {
  const Comment pasted{.text = "This is clickbait, the thumbnail never happens"};
  BOOST_TEST(after(std::vector(20, pasted)).misled == 1);
  BOOST_TEST(after({{.text = "Sorry for the clickbait", .likes = 5000, .byUploader = true}}).misled == 1);
  BOOST_TEST(!convicted());
  BOOST_TEST(after({{.text = "Misleading title", .likes = 3000}}).mostLiked->text == "Misleading title");
  BOOST_TEST(convicted());
}

BOOST_FIXTURE_TEST_CASE(ovcp_cannot_convict_without_a_complaint, Viewers) {
  BOOST_TEST((judge.judge(video, 1000).finding == Finding::kContent));
}

BOOST_FIXTURE_TEST_CASE(only_complaints_move_the_score, Viewers) {
  ViewersVerdict content = judge.judge(video, std::nullopt);
  content.logit = 0;
  BOOST_TEST(judge.score(-3, content) == sigmoid(-3));
  after({{.text = "So fake", .likes = 900}, {.text = "Misleading title", .likes = 500}});
  BOOST_TEST(judge.score(-9, judge.judge(video, std::nullopt)) > 0.5F);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
