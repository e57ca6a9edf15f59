#include "video/viewers.h"

#include "model/kernels.h"

namespace unbait {
namespace {

// To call viewers content takes more comments than to hear them complain.
constexpr int kFewestForContent = 10;
constexpr std::size_t kQuoteBytes = 200;
constexpr std::array kFindings = {"notEnoughEvidence", "content", "mixed", "misleading"};

}  // namespace

ViewersJudge::ViewersJudge(const Weights& weights)
    : classifier_(weights),
      viewers_(weights.vector<float>("viewers", 4)),
      usualLogit_(weights.scalar("usual_logit")),
      complaintWeight_(weights.scalar("complaint_weight")),
      threshold_(weights.scalar("threshold")) {}

ViewersVerdict ViewersJudge::judge(const Video& video, std::optional<float> ovcpMargin) const {
  ViewersVerdict verdict{.complaints = countComplaints(classifier_, video)};
  const Complaints& said = verdict.complaints;
  if (!said.areEnough()) return verdict;
  const float logit = viewers_[0] + (viewers_[1] * said.logShare()) + (viewers_[2] * ovcpMargin.value_or(viewers_[3]));
  verdict.logit = logit;
  if (said.mostLiked != nullptr) {
    verdict.finding = logit >= threshold_ && said.canConvict() ? Finding::kMisleading : Finding::kMixed;
  } else if (said.comments >= kFewestForContent) {
    verdict.finding = Finding::kContent;
  }
  return verdict;
}

float ViewersJudge::score(float packaging, const ViewersVerdict& viewers) const {
  // Without one real complaint, the logit is only the classifier's doubt.
  if (!viewers.logit || viewers.complaints.mostLiked == nullptr) return sigmoid(packaging);
  const float logit = packaging + (complaintWeight_ * std::max(*viewers.logit - usualLogit_, 0.0F));
  // A conviction starts from even odds.
  return viewers.finding == Finding::kMisleading ? 1 - (1 / (2 + std::exp(logit))) : sigmoid(logit);
}

std::string quoteOf(const Complaints& complaints) {
  if (complaints.mostLiked == nullptr) return "";
  const std::string& text = complaints.mostLiked->text;
  return text.size() <= kQuoteBytes ? text : std::string(startOf(text, kQuoteBytes)) + "…";
}

Json writeViewersVerdict(const ViewersVerdict& verdict) {
  const Complaints& said = verdict.complaints;
  Json json = {{"finding", kFindings.at(static_cast<std::size_t>(verdict.finding))},
               {"comments", said.comments},
               {"misled", said.misled},
               {"fake", said.fake},
               {"vouches", said.vouches}};
  if (verdict.logit) json["score"] = sigmoid(*verdict.logit);
  if (verdict.baitRadar) json["baitRadar"] = *verdict.baitRadar;
  if (said.mostLiked != nullptr) json["quote"] = {{"text", quoteOf(said)}, {"likes", said.mostLiked->likes}};
  return json;
}

}  // namespace unbait
