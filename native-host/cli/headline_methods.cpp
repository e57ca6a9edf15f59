#include "cli/headline_methods.h"

#include <cmath>
#include <memory>

#include "blocking/preferences.h"
#include "headline/semantic_features.h"
#include "headline/stop_clickbait.h"
#include "model/json.h"
#include "runtime/history.h"
#include "runtime/onnx_model.h"
#include "text/word_pieces.h"

namespace unbait {
namespace {

const HeadlineScorer& scorer() { return loadModel<HeadlineScorer>("headlines"); }

class ShippedMethod {
 public:
  ShippedMethod(const HeadlinesOptions& options, bool withReasons)
      : kind_(static_cast<Kind>(positionIn(kKindNames, options.kind, "--kind"))),
        fast_(options.fast),
        withReasons_(withReasons),
        profile_(options.history.empty() ? Profile() : loadHistory(options.history)) {
    profile_.settings.sensitivity =
        static_cast<Sensitivity>(positionIn(kSensitivityNames, options.sensitivity, "--sensitivity"));
    threshold_ = scorer_.threshold(kind_, profile_.settings.sensitivity);
    if (!options.history.empty()) preferences_.emplace(profile_, scorer_, traitReader);
  }

  [[nodiscard]] HeadlineVerdict judge(std::string_view headline) const {
    thread_local Text text;
    readHeadline(headline, text);
    std::optional<float> logit;
    if (const auto estimate = scorer_.estimate(text, kind_)) {
      logit =
          estimate->doubtful && !fast_ ? scorer_.settle(text, kind_, *estimate, runSecondStage(text)) : estimate->logit;
    }
    if (preferences_) logit = preferences_->corrected(text, {}, logit);
    if (!logit) return {};
    HeadlineVerdict verdict{.logit = logit, .clickbait = *logit >= threshold_};
    if (verdict.clickbait && withReasons_) verdict.reasons = findReasons(scorer_, headline, text, kind_);
    return verdict;
  }

 private:
  [[nodiscard]] HeadLogits runSecondStage(const Text& text) const {
    const auto outputs = secondStage_.run(loadModel<WordPieces>("second-stage").encode(text));
    HeadLogits logits;
    for (std::size_t head = 0; head < kHeads; ++head) logits[head] = outputs.at(head);
    return logits;
  }

  const HeadlineScorer& scorer_ = scorer();
  OnnxModel secondStage_{"second-stage"};
  Kind kind_;
  bool fast_;
  bool withReasons_;
  float threshold_;
  Profile profile_;
  std::optional<Preferences> preferences_;
};

std::vector<float> stopClickbaitRow(const Text& text) {
  const auto analysis = analyseStopClickbait(text, loadModel<Tagger>("tagger"), loadModel<Parser>("parser"));
  return loadModel<StopClickbaitFeatures>("stop-clickbait")(analysis);
}

std::vector<float> semanticRow(const Text& text) {
  std::vector<float> row;
  for (const auto& [name, value] : semanticFeatures(text, loadModel<Tagger>("tagger"))) row.push_back(value);
  return row;
}

}  // namespace

HeadlineMethod makeHeadlineMethod(const HeadlinesOptions& options, bool withReasons) {
  if (options.method == "default") {
    return [method = std::make_shared<ShippedMethod>(options, withReasons)](std::string_view headline) {
      return method->judge(headline);
    };
  }
  return [classifier = std::make_shared<OnnxModel>(options.method),
          row = options.method == "semantic" ? semanticRow
                                             : stopClickbaitRow](std::string_view headline) -> HeadlineVerdict {
    const Text text = readHeadline(headline);
    if (!scorer().estimate(text, Kind::kHeadline)) return {};
    const float score = std::clamp(classifier->run(row(text)).at(1), 0.0F, 1.0F);
    return {.logit = std::log(score) - std::log1p(-score), .clickbait = score > 0.5F};
  };
}

}  // namespace unbait
