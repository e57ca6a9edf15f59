#include "cli/popularity.h"

#include <format>
#include <unordered_map>

#include "io/output.h"
#include "io/table_source.h"
#include "model/json.h"
#include "popularity/embeddings.h"
#include "popularity/forecast.h"
#include "runtime/model_files.h"
#include "runtime/onnx_model.h"

namespace unbait {
namespace {

using Embeddings = std::unordered_map<std::string, std::vector<float>>;

Embeddings readEmbeddings(const std::string& path, std::size_t width) {
  Embeddings embeddings;
  if (path.empty()) return embeddings;
  if (width == 0) {
    throw Error(ErrorCode::kBadInput,
                "this model takes no further embeddings; train one with ./dev train popularity --embeddings FILE");
  }
  RecordSource source(path, std::size_t{1} << 20, "1 MB");
  for (Record record; source.next(record);) {
    at((path + ", line").c_str(), record.line, [&] {
      if (!record.error.empty()) throw Error(ErrorCode::kTooLarge, record.error);
      const Json json = parseJson(record.text);
      const Json& values = listMember(json, "embedding");
      const std::string id = textMember(json, "video_id");
      if (id.empty() || values.size() != width || !std::ranges::all_of(values, &Json::is_number))
        throw Error(ErrorCode::kBadInput,
                    std::format(R"(expected "video_id" and an "embedding" of {} numbers)", width));
      embeddings[id] = values.get<std::vector<float>>();
    });
  }
  return embeddings;
}

void appendTableRow(std::string& out, const Record& record, const Post& post, const Forecast& counts) {
  for (const auto& count : counts)
    out += std::format("{:<33} ", count ? std::format("{} ({} to {})", count->median, count->low, count->high) : "");
  out += (post.id.empty() ? std::format("line {}", record.line) : printable(post.id)) + '\n';
}

void appendJson(std::string& out, const Post& post, const Forecast& counts) {
  std::string ranges;
  out += post.id.empty() ? "{" : "{\"id\":" + Json(post.id).dump() + ',';
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const auto& count = counts[index];
    out += std::format("\"{}\":{},", kCountNames[index], count ? std::to_string(count->median) : "null");
    ranges +=
        std::format("\"{}\":{},", kCountNames[index], count ? std::format("[{},{}]", count->low, count->high) : "null");
  }
  ranges.pop_back();
  out += "\"ranges\":{" + ranges + "}}\n";
}

}  // namespace

int runPopularity(const PopularityOptions& options) {
  // A channel may hide its subscribers.
  TableSource source(options.path, PostColumns::kFollowerColumns, true);
  const PostColumns columns(source.header(), source.delimiter() == ';');
  const auto& features = loadModel<TableFeatures>("popularity");
  const auto furtherWidth = static_cast<std::size_t>(loadWeights("popularity").scalar("further_width"));
  const Embeddings further = readEmbeddings(options.embeddings, furtherWidth);
  const OnnxModel trees("popularity-trees");
  const OnnxModel network("popularity-fusion");

  const auto fuse = [&](const Post& post, std::vector<float> row) {
    loadModel<PostEmbeddings>("traits").append(post, row);
    if (const auto found = further.find(post.id); found != further.end()) {
      row.insert(row.end(), found->second.begin(), found->second.end());
    } else {
      row.insert(row.end(), furtherWidth, NAN);
    }
    return network.run(std::move(row));
  };

  const bool table = isTerminal(stdout);
  if (table) print(std::format("{:<34}{:<34}{:<34}{:<34}VIDEO\n", "VIEWS", "LIKES", "COMMENTS", "SHARES"));
  const auto write = [&](const Record& record, std::string& out) {
    const Post post = columns.read(record.cells);
    const std::vector<float> row = features(post);
    const Forecast counts =
        forecast(post, row, trees.run(row), options.method == "table" ? std::vector<float>() : fuse(post, row));
    if (table) {
      appendTableRow(out, record, post, counts);
    } else {
      appendJson(out, post, counts);
    }
  };
  return processRecords(source, {.write = write, .writeError = table ? writeTableError : writeJsonError});
}

}  // namespace unbait
