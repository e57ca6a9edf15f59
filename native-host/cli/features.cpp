#include "cli/features.h"

#include <boost/algorithm/hex.hpp>
#include <map>

#include "headline/ngrams.h"
#include "headline/scorer.h"
#include "headline/semantic_features.h"
#include "headline/stop_clickbait.h"
#include "io/files.h"
#include "io/output.h"
#include "io/pictures.h"
#include "model/json.h"
#include "popularity/embeddings.h"
#include "popularity/table_features.h"
#include "runtime/history.h"
#include "runtime/video_judge.h"
#include "text/lexicons.h"
#include "text/word_pieces.h"
#include "video/bait_radar.h"

namespace unbait {
namespace {

using Words = std::vector<std::string_view>;

OrderedJson tokens(const std::string& line) {
  const Text text(line);
  OrderedJson result = OrderedJson::array();
  for (const Token& token : text.tokens()) result.push_back(text.spelling(token));
  return result;
}

OrderedJson words(const std::string& line) {
  const Text text(line);
  return {{"folded", text.folded()},
          {"hash", hashText(text.folded())},
          {"stop", lexicons().stopWords.countIn(text.tokens()) > 0}};
}

OrderedJson ngrams(const std::string& line) {
  const Text text(line);
  std::vector<Hash> singles;
  std::vector<Hash> pairs;
  std::vector<std::vector<Hash>> characters;
  Hash previous = kEdge;
  for (const Token& token : text.tokens()) {
    singles.push_back(wordFeature(text, token));
    pairs.push_back(combine(previous, singles.back()));
    previous = singles.back();
    forEachCharacterGram(text.spelling(token),
                         [&row = characters.emplace_back()](Hash bucket) { row.push_back(bucket); });
  }
  pairs.push_back(combine(previous, kEdge));
  return {{"tokens", tokens(line)}, {"words", singles}, {"pairs", pairs}, {"characters", characters}};
}

OrderedJson pieces(const std::string& line) { return loadModel<WordPieces>("second-stage").encode(Text(line)); }

// Takes {"words"} and gives their tags; with "tags" too, gives the features along them.
OrderedJson tagging(const std::string& line) {
  const Json sentence = parseJson(line);
  const auto sentenceWords = sentence.at("words").get<Words>();
  if (!sentence.contains("tags")) return loadModel<Tagger>("tagger").tag(sentenceWords);
  const auto tags = sentence["tags"].get<Words>();
  OrderedJson result = OrderedJson::array();
  for (std::size_t index = 0; index < sentenceWords.size(); ++index) {
    result.push_back(Tagger::features(sentenceWords, tags, index));
  }
  return result;
}

// Takes {"words"} and gives their heads and relations; with "moves" too, gives the features along them.
OrderedJson parsing(const std::string& line) {
  const Json sentence = parseJson(line);
  const auto sentenceWords = sentence.at("words").get<Words>();
  const auto tags = loadModel<Tagger>("tagger").tag(sentenceWords);
  OrderedJson result = OrderedJson::array();
  if (sentence.contains("moves")) {
    ParseState state(sentenceWords, tags);
    for (const std::string_view move : sentence["moves"].get<Words>()) {
      result.push_back(state.features());
      state.apply(move);
    }
  } else {
    for (const auto& [head, relation] : loadModel<Parser>("parser").parse(sentenceWords, tags))
      result.push_back({head, relation});
  }
  return result;
}

// The first stage's logits, which calibration blends.
OrderedJson firstStage(const std::string& line) {
  const Text text(line);
  const auto [logits, english] = loadModel<FirstStage>("headlines").run(text, text.tokens());
  return {{"logits", logits}, {"english", english}, {"shouted", shoutedShare(text)}};
}

OrderedJson traits(const std::string& line) { return traitReader().read(Text(line)).toRow(); }

OrderedJson stopClickbait(const std::string& line) {
  const Text text(line);
  const auto analysis = analyseStopClickbait(text, loadModel<Tagger>("tagger"), loadModel<Parser>("parser"));
  OrderedJson result = {{"counts", analysis.counts}, {"phrase", lexicons().baitPhrases.occursIn(text)}};
  for (const GramSet& set : analysis.grams) {
    result["grams"].push_back(set.grams);
    result["parts"].push_back(set.parts);
  }
  return result;
}

OrderedJson semantic(const std::string& line) {
  OrderedJson result;
  for (const auto& [name, value] : semanticFeatures(Text(line), loadModel<Tagger>("tagger"))) result[name] = value;
  return result;
}

OrderedJson comment(const std::string& line) { return commentFeatures(Text(line)); }

OrderedJson sentiment(const std::string& line) { return ovcpFeatures().sentiment().polarity(Text(line)); }

// Takes a video, and gives the verdict that the extension reaches without a host.
OrderedJson complaints(const std::string& line) {
  const Video video = parseVideo(line);
  const ViewersVerdict verdict = viewersJudge().judge(video, std::nullopt);
  Json result = writeViewersVerdict(verdict);
  result.update({{"log_share", verdict.complaints.logShare()}, {"can_convict", verdict.complaints.canConvict()}});
  return result;
}

// For long rows: the floats' bytes in hexadecimal.
std::string packed(const std::vector<float>& row) {
  return boost::algorithm::hex(std::string(reinterpret_cast<const char*>(row.data()), row.size() * sizeof(float)));
}

OrderedJson ovcp(const std::string& line) { return packed(ovcpFeatures()(parseVideo(line))); }

// Takes a path.
OrderedJson thumbnail(const std::string& line) {
  const Picture picture = decodePicture(readFile(line, kMaxPictureMegabytes));
  return packed(cropAndScale(picture.size, picture.rgba, kThumbnailInput));
}

OrderedJson baitRadar(const std::string& line) {
  const Video video = parseVideo(line);
  std::optional<Picture> picture;
  if (!video.thumbnail.empty()) picture = decodePicture(readFile(video.thumbnail, kMaxPictureMegabytes));
  std::vector<float> row = baitRadarRow(video, picture);
  // Most videos have no picture, which would be most of the row.
  while (!row.empty() && row.back() == 0) row.pop_back();
  return {{"row", packed(row)}, {"unkept", unkeptPromise(video).value_or(NAN)}};
}

// Takes a row of a table, as an object of texts.
Post parsePost(const std::string& line) {
  std::vector<std::string> header;
  std::vector<std::string> cells;
  for (const auto& [name, cell] : parseJson(line).get<std::map<std::string, std::string>>()) {
    header.push_back(name);
    cells.push_back(cell);
  }
  return PostColumns(header, false).read(cells);
}

// What training fits the table features from, and the embeddings, which need no fitting.
OrderedJson post(const std::string& line) {
  const Post read = parsePost(line);
  auto [marks, mentions] = marksOf(read);
  marks.insert(marks.end(), mentions.begin(), mentions.end());
  std::vector<float> row = {static_cast<float>(read.published.value_or(NAN))};
  for (const auto& number : read.numbers) row.push_back(static_cast<float>(number.value_or(NAN)));
  loadModel<PostEmbeddings>("traits").append(read, row);
  return {{"author", read.author.empty() ? 0 : hashText(read.author)}, {"marks", marks}, {"row", packed(row)}};
}

OrderedJson popularity(const std::string& line) {
  return packed(loadModel<TableFeatures>("popularity")(parsePost(line)));
}

OrderedJson popularityNames(const std::string& /*line*/) { return TableFeatures::kNames; }

const std::map<std::string, OrderedJson (*)(const std::string&)>& extractors() {
  static const std::map<std::string, OrderedJson (*)(const std::string&)> kExtractors = {
      {"comment", comment},
      {"sentiment", sentiment},
      {"complaints", complaints},
      {"ovcp", ovcp},
      {"thumbnail", thumbnail},
      {"baitradar", baitRadar},
      {"post", post},
      {"popularity", popularity},
      {"popularity-names", popularityNames},
      {"tokens", tokens},
      {"words", words},
      {"traits", traits},
      {"ngrams", ngrams},
      {"pieces", pieces},
      {"tagging", tagging},
      {"parsing", parsing},
      {"semantic", semantic},
      {"stop-clickbait", stopClickbait},
      {"first-stage", firstStage}};
  return kExtractors;
}

}  // namespace

std::vector<std::string> featureSets() {
  std::vector<std::string> names;
  for (const auto& [name, extractor] : extractors()) names.push_back(name);
  return names;
}

int runFeatures(const std::string& set, const std::string& path) {
  RecordSource source(path, kMaxRecordBytes, "32 MB");
  const auto extract = extractors().at(set);
  const auto write = [extract](const Record& record, std::string& out) { appendJsonLine(out, extract(record.text)); };
  return processRecords(source, {.write = write, .writeError = writeJsonError});
}

}  // namespace unbait
