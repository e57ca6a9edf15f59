#include "cli/videos.h"

#include <filesystem>
#include <format>

#include "cli/video_methods.h"
#include "cli/video_report.h"
#include "io/files.h"
#include "io/output.h"
#include "runtime/fetch.h"
#include "video/picture.h"

namespace unbait {
namespace {

// A record a line, or one that is spread over many lines from a lone "{" to a lone "}".
class VideoSource : public RecordSource {
 public:
  explicit VideoSource(const std::string& path) : RecordSource(path, kMaxRecordBytes, "32 MB for a video") {}

  bool next(Record& record) override {
    if (!RecordSource::next(record)) return false;
    for (bool open = record.text == "{"; open;) {
      const auto line = lines().next();
      if (!line) break;
      if (line->tooLong || record.text.size() + line->text.size() > kMaxRecordBytes) record.error = overLimit();
      if (record.error.empty()) record.text += line->text;
      open = line->text != "}";
    }
    return true;
  }
};

void appendVerdict(std::string& out, const Video& video, const VideoVerdict& verdict, bool table) {
  if (table) {
    out += std::format("{:<8}{:<21}{}\n", verdict.score ? std::format("{:.4f}", *verdict.score) : "", verdict.finding,
                       printable(video.title.empty() ? video.id : video.title));
    for (const std::string& reason : verdict.reasons) out += std::string(31, ' ') + printable(reason) + '\n';
    return;
  }
  OrderedJson cues = OrderedJson::object();
  for (const auto& [name, score] : verdict.cues) cues[name] = rounded(score);
  appendJsonLine(out, {{"id", video.id},
                       {"score", verdict.score ? OrderedJson(rounded(*verdict.score)) : nullptr},
                       {"clickbait", verdict.score ? OrderedJson(verdict.clickbait) : nullptr},
                       {"finding", verdict.finding},
                       {"cues", cues},
                       {"reasons", verdict.reasons}});
}

// Empty if the record names no picture.
std::string readThumbnail(const Video& video, const std::string& recordPath) {
  if (video.thumbnail.find("://") != std::string::npos)
    throw Error(ErrorCode::kBadInput, "it is an address, and only files are read");
  const auto path = std::filesystem::path(recordPath).parent_path() / video.thumbnail;
  return video.thumbnail.empty() ? "" : readFile(path, kMaxPictureMegabytes);
}

}  // namespace

int runVideos(const VideosOptions& options) {
  const auto id = std::filesystem::exists(options.input) ? std::nullopt : videoIdIn(options.input);
  if (!id && options.input.find("://") != std::string::npos)
    throw Error(ErrorCode::kBadInput, options.input + " is not the address of a YouTube video");
  if (std::error_code missing; std::filesystem::equivalent(options.input, options.report, missing)) {
    throw Error(ErrorCode::kBadInput, "the report would overwrite the input");
  }
  const VideoMethod method(options.method);
  const bool table = isTerminal(stdout) && !options.record;
  VideoReport report;

  const auto handle = [&](const Video& video, std::size_t position, const std::optional<FetchError>& shortfall,
                          std::string& out) {
    if (options.record) out += writeVideo(video).dump() + '\n';
    if (options.record && options.report.empty()) return;
    VideoVerdict verdict = method.judge(video, [&] {
      if (shortfall && shortfall->demandsRest()) throw FetchError(*shortfall);
      return id ? fetchThumbnail(*id) : readThumbnail(video, options.input);
    });
    if (shortfall) verdict.reasons.push_back(std::string("Not all comments were read: ") + shortfall->what());
    if (!options.report.empty()) report.add(position, video, verdict);
    if (!options.record) appendVerdict(out, video, verdict, table);
  };

  if (table) print("SCORE   FINDING              VIDEO\n");
  int status = 0;
  if (id) {
    std::string out;
    try {
      const Collector collector = fetchVideo(*id);
      handle(collector.video().value_or(Video()), 0, collector.failure(), out);
    } catch (const Error& error) {
      (table ? writeTableError : writeJsonError)({.line = 1}, *id + ": " + error.what(), out);
      status = 1;
    }
    print(out);
    flushOutput();
  } else {
    VideoSource source(options.input);
    const auto write = [&](const Record& record, std::string& out) {
      const Video video = parseVideo(record.text);
      handle(video, record.line, std::nullopt, out);
    };
    status = processRecords(source, {.write = write, .writeError = table ? writeTableError : writeJsonError});
  }
  if (!options.report.empty()) writeFile(options.report, report.html());
  return status;
}

}  // namespace unbait
