#include "cli/video_verdict.h"

#include <format>

#include "runtime/video_judge.h"
#include "video/packaging.h"

namespace unbait {
namespace {

constexpr const char* kTooFew = "Not enough evidence: comments are off or too few";

std::vector<std::string> viewersReasons(const ViewersVerdict& viewers) {
  const Complaints& said = viewers.complaints;
  if (viewers.finding == Finding::kNotEnoughEvidence) return {kTooFew};
  if (said.mostLiked == nullptr)
    return {std::format("None of the top {} comments says that it misleads", said.comments)};
  std::vector<std::string> reasons;
  const auto add = [&](int count, const char* one, const char* many) {
    if (count > 0)
      reasons.push_back(std::format("{} of the top {} comments {}", count, said.comments, count == 1 ? one : many));
  };
  add(said.misled, "says the title or thumbnail misleads", "say the title or thumbnail misleads");
  add(said.fake, "calls it fake", "call it fake");
  add(said.vouches, "vouches for it", "vouch for it");
  if (viewers.finding == Finding::kMisleading) reasons.push_back("The most liked complaint: “" + quoteOf(said) + "”");
  return reasons;
}

}  // namespace

VideoVerdict judgeVideo(const Video& video, const std::optional<Picture>& thumbnail, const HeadlineMethod& judgeTitle) {
  const HeadlineVerdict title = judgeTitle(video.title);
  const auto margin = ovcpMargin(video);
  const ViewersVerdict viewers = viewersJudge().judge(video, margin);
  const bool convicted = viewers.finding == Finding::kMisleading;

  const OtherCues cues{.thumbnail = thumbnail ? std::optional(thumbnailLogit(*thumbnail)) : std::nullopt,
                       .baitRadar = runBaitRadar(helpfulBaitRadarRow(video)).joined};
  const auto& packaging = loadModel<PackagingJudge>("packaging");
  const float threshold = loadModel<HeadlineScorer>("headlines").threshold(Kind::kVideo, Sensitivity::kNormal);
  const bool tipped = !title.clickbait && packaging.isBait(title.logit, cues, threshold);
  // BaitRadar has a guess at any title, even one that is not English.
  const bool judged = title.logit || cues.thumbnail || viewers.logit;
  const auto packaged = judged ? std::optional(sigmoid(packaging.logit(title.logit, cues))) : std::nullopt;

  VideoVerdict verdict{.score = viewersJudge().score(packaged, viewers),
                       .clickbait = convicted || title.clickbait || tipped,
                       .reasons = viewersReasons(viewers)};
  if (convicted) {
    verdict.finding = "misleading";
  } else if (viewers.finding == Finding::kNotEnoughEvidence) {
    verdict.finding = "not enough evidence";
  } else {
    verdict.finding = verdict.clickbait ? "hyped title" : "fine";
  }
  if (title.score) verdict.cues.emplace_back("title", *title.score);
  if (viewers.logit) verdict.cues.emplace_back("comments", sigmoid(*viewers.logit));
  if (margin) verdict.cues.emplace_back("ovcp", sigmoid(*margin));
  if (cues.thumbnail) verdict.cues.emplace_back("thumbnail", sigmoid(*cues.thumbnail));
  if (judged && cues.baitRadar) verdict.cues.emplace_back("baitradar", sigmoid(*cues.baitRadar));
  if (tipped) verdict.reasons.emplace_back("The title is borderline, and the other cues are like those of clickbait");
  for (const Reason& reason : title.reasons) verdict.reasons.push_back("In the title, " + sentence(reason));
  return verdict;
}

VideoVerdict judgeByBaitRadar(const Video& video, const std::optional<Picture>& thumbnail) {
  auto [cues, joined] = runBaitRadar(baitRadarRow(video, thumbnail));
  if (!joined) return {.finding = "not enough evidence"};
  for (auto& [name, value] : cues) value = sigmoid(value);
  return {.score = sigmoid(*joined),
          .finding = *joined > 0 ? "misleading" : "fine",
          .clickbait = *joined > 0,
          .cues = cues};
}

VideoVerdict judgeByOvcp(const Video& video) {
  const auto margin = ovcpMargin(video);
  if (!margin) return {.finding = "not enough evidence", .reasons = {kTooFew}};
  return {.score = sigmoid(*margin),
          .finding = *margin > 0 ? "misleading" : "fine",
          .clickbait = *margin > 0,
          .cues = {{"ovcp", sigmoid(*margin)}}};
}

}  // namespace unbait
