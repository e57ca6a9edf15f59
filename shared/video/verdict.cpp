#include "video/verdict.h"

#include <format>

#include "video/grounds.h"

namespace unbait {
namespace {

constexpr const char* kNoFinding = "not enough evidence";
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

std::string findingOf(const Grounds& grounds, Finding viewers) {
  if (grounds.viewers) return "misleading";
  if (viewers == Finding::kNotEnoughEvidence) return kNoFinding;
  return grounds.any() ? "hyped title" : "fine";
}

}  // namespace

VideoVerdict fusedVerdict(const Video& video, const Readings& readings, const ViewersJudge& viewersJudge,
                          const PackagingJudge& packaging, float titleThreshold) {
  const auto& [title, titleReasons, ovcp, other] = readings;
  const ViewersVerdict viewers = viewersJudge.judge(video, ovcp);
  const Grounds grounds =
      groundsOf(title, titleThreshold, viewers.finding == Finding::kMisleading, other, [&] { return packaging; });
  // BaitRadar has a guess at any title, even one that is not English.
  const bool judged = title || other.thumbnail || viewers.logit;
  const float score = viewersJudge.score(packaging.logit(title, other), viewers);

  VideoVerdict verdict{.score = judged ? std::optional(score) : std::nullopt,
                       .finding = findingOf(grounds, viewers.finding),
                       .clickbait = grounds.any(),
                       .reasons = viewersReasons(viewers)};
  const auto addCue = [&](const char* name, std::optional<float> logit) {
    if (logit) verdict.cues.emplace_back(name, sigmoid(*logit));
  };
  addCue("title", title);
  addCue("comments", viewers.logit);
  addCue("ovcp", ovcp);
  addCue("thumbnail", other.thumbnail);
  if (judged) addCue("baitradar", other.baitRadar);
  if (grounds.tipped)
    verdict.reasons.emplace_back("The title is borderline, and the other cues are like those of clickbait");
  for (const Reason& reason : titleReasons) verdict.reasons.push_back("In the title, " + reason.sentence());
  return verdict;
}

VideoVerdict paperVerdict(std::optional<float> logit, NamedValues cueLogits) {
  if (!logit) return {.finding = kNoFinding};
  for (auto& [name, value] : cueLogits) value = sigmoid(value);
  return {.score = sigmoid(*logit),
          .finding = *logit > 0 ? "misleading" : "fine",
          .clickbait = *logit > 0,
          .cues = std::move(cueLogits)};
}

VideoVerdict ovcpVerdict(std::optional<float> margin) {
  return margin ? paperVerdict(margin, {{"ovcp", *margin}}) : VideoVerdict{.finding = kNoFinding, .reasons = {kTooFew}};
}

}  // namespace unbait
