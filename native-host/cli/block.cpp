#include "cli/block.h"

#include "blocking/pattern_learner.h"
#include "blocking/preferences.h"
#include "blocking/topic_learner.h"
#include "cli/headlines.h"
#include "io/output.h"
#include "model/json.h"
#include "runtime/history.h"

namespace unbait {
namespace {

std::unique_ptr<Learner> paperLearner(const std::string& method, const Profile& profile) {
  if (method == "pattern") return std::make_unique<PatternLearner>(loadModel<Tagger>("tagger"), traitReader(), profile);
  if (method == "topic") return std::make_unique<TopicLearner>(loadModel<WordNet>("wordnet"), profile);
  if (method != "hybrid") return nullptr;
  return std::make_unique<HybridLearner>(paperLearner("pattern", profile), paperLearner("topic", profile));
}

}  // namespace

int runBlock(const BlockOptions& options) {
  Profile profile = loadHistory(options.history);
  // The question here is what the history says, whatever the extension is set to do about it.
  profile.settings.mode = Mode::kHideBlocked;
  const Preferences preferences(profile, loadModel<HeadlineScorer>("headlines"), traitReader,
                                paperLearner(options.method, profile));
  const auto source = headlineSource(options.path);
  const bool table = isTerminal(stdout);
  if (table) print("SCORE   VERDICT  HEADLINE\n");

  const auto write = [&](const Record& record, std::string& out) {
    const Guess guess = preferences.decide(readHeadline(record.text), {}, true);
    const Entry* because = guess.score > 0.5F ? guess.because : nullptr;
    if (table) {
      appendScore(out, guess.score);
      out += (guess.hide ? "  hide     " : "  show     ") + printable(record.text) + '\n';
      if (guess.hide && because != nullptr) out += std::string(19, ' ') + "like “" + printable(because->text) + "”\n";
    } else {
      appendJsonLine(out, {{"text", record.text},
                           {"score", rounded(guess.score)},
                           {"hide", guess.hide},
                           {"because", because != nullptr ? OrderedJson(because->text) : nullptr}});
    }
  };
  return processRecords(*source, {.write = write, .writeError = table ? writeTableError : writeJsonError});
}

}  // namespace unbait
