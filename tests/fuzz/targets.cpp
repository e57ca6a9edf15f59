// A libFuzzer target for each parser; --target=NAME picks one. Refusing with Error is fine, and all else is a fault.

#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <sstream>

#include "blocking/profile_format.h"
#include "headline/reasons.h"
#include "headline/semantic_features.h"
#include "headline/stop_clickbait.h"
#include "io/files.h"
#include "io/table_source.h"
#include "messaging/frames.h"
#include "popularity/table_features.h"
#include "protocol/engine.h"
#include "text/time.h"
#include "text/wordnet.h"
#include "video/bait_radar.h"
#include "video/ovcp.h"

namespace unbait {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

const std::string& shippedFile(const std::string& name) {
  static std::map<std::string, std::string> files;
  if (!files.contains(name)) files[name] = readFile(UNBAIT_ROOT "/models/weights/" + name + ".weights", 60);
  return files[name];
}

const Weights& shipped(const std::string& name) {
  static std::map<std::string, Weights> loaded;
  if (!loaded.contains(name)) loaded.try_emplace(name, std::vector(shippedFile(name).begin(), shippedFile(name).end()));
  return loaded.at(name);
}

template <typename Model>
const Model& model(const char* name) {
  static const Model kModel(shipped(name));
  return kModel;
}

std::string_view take(std::string_view& input, char separator) {
  const std::string_view part = input.substr(0, input.find(separator));
  input.remove_prefix(std::min(part.size() + 1, input.size()));
  return part;
}

ViewersVerdict judge(const Video& video) {
  static_cast<void>(model<OvcpFeatures>("ovcp")(video));
  baitRadarRow(video, std::nullopt);
  parseVideo(writeVideo(video).dump());
  return model<ViewersJudge>("comments").judge(video, 0);
}

// A file as it is, or the name of a shipped one and a line of changes to it, each an offset and four bytes.
void weights(std::string_view input) {
  static const Text kText("17 dogs you won't believe :)");
  static const Video kVideo{.comments = {{.text = "very fake!"}, {.text = "not good"}, {.text = "clickbait"}}};
  static const auto kWords = treebankWords(kText);
  using Use = std::function<void(const Weights&)>;
  static const std::map<std::string, Use, std::less<>> kUses = {
      {"headlines",
       [](const Weights& file) { findReasons(HeadlineScorer(file), kText.folded(), kText, Kind::kVideo); }},
      {"second-stage", [](const Weights& file) { std::ignore = WordPieces(file).encode(kText); }},
      {"traits", [](const Weights& file) { std::ignore = TraitReader(file).read(kText); }},
      {"comments", [](const Weights& file) { std::ignore = ViewersJudge(file).judge(kVideo, 0); }},
      {"ovcp", [](const Weights& file) { std::ignore = OvcpFeatures(file)(kVideo); }},
      {"packaging", [](const Weights& file) { std::ignore = PackagingJudge(file).isBait(0, {.baitRadar = 1}, 0); }},
      {"tagger", [](const Weights& file) { std::ignore = Tagger(file).tag(kWords); }},
      {"parser", [](const Weights& file) { std::ignore = Parser(file).parse(kWords, kWords); }},
      {"wordnet", [](const Weights& file) { std::ignore = WordNet(file).senseAndHypernyms(hashText("dogs")); }},
      {"popularity",
       [](const Weights& file) { std::ignore = TableFeatures(file)({.author = "a", .published = 2e9}); }}};
  const auto use = kUses.find(input.substr(0, input.find('\n')));
  if (use == kUses.end()) {
    kUses.at("packaging")(Weights({input.begin(), input.end()}));
    return;
  }

  std::vector<char> file(shippedFile(use->first).begin(), shippedFile(use->first).end());
  for (take(input, '\n'); input.size() >= 8; input.remove_prefix(8)) {
    std::uint32_t offset = 0;
    std::memcpy(&offset, input.data(), 4);
    // Half of the changes fall in the index.
    std::memcpy(&file[offset / 2 % (std::min(offset % 2 == 0 ? 1024 : SIZE_MAX, file.size()) - 3)], &input[4], 4);
  }
  use->second(Weights(std::move(file)));
}

// As it is, and with each line put in a frame, since a mutation seldom keeps a length right.
void frames(std::string_view input) {
  std::string framed;
  for (std::string_view rest = input; !rest.empty();) {
    const std::string_view line = take(rest, '\n');
    const auto size = static_cast<std::uint32_t>(line.size());
    framed.append(reinterpret_cast<const char*>(&size), sizeof size).append(line);
  }
  for (const std::string& bytes : {framed, std::string(input)}) {
    std::istringstream messages(bytes);
    std::ostringstream replies;
    answerFrames(messages, replies, {.version = "0", .judge = judge});
  }
}

// A request a line, and then a batch of headlines.
void protocol(std::string_view input) {
  static Engine engine(shipped);
  engine.handle(R"({"type": "load", "profile": "{\"format\": \"unbait-profile\", \"version\": 1, \"entries\": []}"})");
  while (input.starts_with('{')) require(Json::accept(engine.handle(take(input, '\n'))));
  for (const Verdict& verdict : engine.judge(input)) require(verdict.score <= 1);
}

// The same answer to every request, after the first and in place of it.
void youtube(std::string_view input) {
  for (const bool dataApi : {false, true}) {
    for (const bool afterDetails : {false, true}) {
      Collector collector("abcdefghijk", {.dataApi = dataApi, .replyThreads = 1, .transcript = true});
      if (afterDetails)
        collector.receive(200, R"({"videoDetails": {"videoId": "abcdefghijk"}, "items": [{"id": "abcdefghijk"}]})");
      while (collector.next()) collector.receive(200, input);
      if (const auto& video = collector.video()) parseVideo(writeVideo(*video).dump());
    }
  }
}

void profile(std::string_view input) {
  const Profile read = readHistory(input);
  try {
    require(readProfile(writeProfile(read)) == read);
  } catch (const Error&) {
    std::abort();
  }
  const Preferences preferences(read, model<HeadlineScorer>("headlines"),
                                []() -> const TraitReader& { return model<TraitReader>("traits"); });
  const float score =
      preferences.decide(Text("17 dogs"), {.site = "a.example", .channels = {{.name = "a"}}}, true).score;
  require(score >= 0 && score <= 1);
}

void text(std::string_view input) {
  parseTime(input);
  videoIdIn(input);
  const Text text = readHeadline(input);
  require(fold(text.folded()) == text.folded());
  findReasons(model<HeadlineScorer>("headlines"), input, text, Kind::kVideo);
  std::ignore = model<WordPieces>("second-stage").encode(text);
  std::ignore = model<TraitReader>("traits").read(text);
  require(std::abs(model<OvcpFeatures>("ovcp").sentiment().polarity(text)) <= 1);
  for (const auto& [name, value] : semanticFeatures(text, model<Tagger>("tagger"))) require(std::isfinite(value));
  analyseStopClickbait(text, model<Tagger>("tagger"), model<Parser>("parser"));
}

void tables(std::string_view input) {
  static const std::string kPath = "table-" + std::to_string(getpid());
  writeFile(kPath, input);
  TableSource source(kPath, PostColumns::kFollowerColumns, true);
  const PostColumns columns(source.header(), source.delimiter() == ';');
  for (Record record; source.next(record);) {
    require(record.cells.size() == source.header().size());
    if (record.error.empty()) std::ignore = model<TableFeatures>("popularity")(columns.read(record.cells));
  }
}

void (*target)(std::string_view) = nullptr;

}  // namespace
}  // namespace unbait

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer fixes these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace unbait;
  const std::map<std::string, decltype(target)> targets = {
      {"weights", weights}, {"frames", frames}, {"protocol", protocol}, {"youtube", youtube},
      {"profile", profile}, {"text", text},     {"tables", tables}};
  for (const auto& [name, run] : targets) {
    if (std::ranges::count(std::span(*argv, *argc), "--target=" + name) > 0) target = run;
  }
  require(target != nullptr);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    unbait::target({reinterpret_cast<const char*>(data), size});
  } catch (const unbait::Error&) {
    return 0;
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
