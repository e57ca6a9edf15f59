#include "video/video.h"

#include <algorithm>

#include "text/time.h"

namespace unbait {
namespace {

constexpr double kLargest = 1e13;

struct NumberField {
  std::optional<double> Video::* field;
  const char* name;
  const char* ytDlpName;
};
constexpr std::array<NumberField, 6> kNumbers = {{{&Video::ageDays, "age_days", "age_days"},
                                                  {&Video::duration, "duration_s", "duration"},
                                                  {&Video::views, "views", "view_count"},
                                                  {&Video::likes, "likes", "like_count"},
                                                  {&Video::dislikes, "dislikes", "dislike_count"},
                                                  {&Video::commentCount, "comment_count", "comment_count"}}};
constexpr std::array<std::pair<std::string Video::*, const char*>, 7> kTexts = {{{&Video::id, "id"},
                                                                                 {&Video::title, "title"},
                                                                                 {&Video::channel, "channel"},
                                                                                 {&Video::channelId, "channel_id"},
                                                                                 {&Video::description, "description"},
                                                                                 {&Video::transcript, "transcript"},
                                                                                 {&Video::thumbnail, "thumbnail"}}};

// A negative count stands for an unknown one in several tools.
std::optional<double> count(const Json& object, const char* name, const char* otherName) {
  const double value = numberMember(object, object.contains(name) ? name : otherName, -1);
  return value < 0 ? std::nullopt : std::optional(std::min(value, kLargest));
}

std::optional<double> publishedTime(const Json& object) {
  const auto found = object.find("published");
  if (found == object.end() || !found->is_string()) return count(object, "published", "timestamp");
  const auto time = parseTime(found->get_ref<const std::string&>());
  if (!time) throw Error(ErrorCode::kBadInput, "\"published\" must be a date such as 2026-01-31T09:00:00Z");
  return time;
}

Comment readComment(const Json& json) {
  Comment comment{.id = textMember(json, "id"),
                  .parent = textMember(json, "parent"),
                  .author = textMember(json, "author"),
                  .text = textMember(json, "text"),
                  .likes = count(json, "likes", "like_count").value_or(0),
                  .published = publishedTime(json),
                  .byUploader = flagMember(json, "author_is_uploader")};
  if (comment.parent == "root") comment.parent.clear();
  return comment;
}

void addComment(std::vector<Comment>& comments, const Json& json) {
  if (comments.size() == kMaxComments)
    throw Error(ErrorCode::kTooLarge, "the video has more than the limit of 100,000 comments");
  at("comment", comments.size() + 1, [&] { comments.push_back(readComment(json)); });
}

}  // namespace

Video readVideo(const Json& record) {
  Video video;
  for (const auto& [field, name] : kTexts) video.*field = textMember(record, name);
  if (video.id.empty()) throw Error(ErrorCode::kBadInput, "\"id\" is missing");
  for (const auto& [field, name, ytDlpName] : kNumbers) video.*field = count(record, name, ytDlpName);
  video.tags = textsMember(record, "tags");
  video.published = publishedTime(record);
  if (const auto saved = count(record, "epoch", "epoch"); saved && video.published)
    video.ageDays = (*saved - *video.published) / 86400;

  for (const Json& comment : listMember(record, "comments")) addComment(video.comments, comment);
  return video;
}

ParsedRecord::ParsedRecord(std::string_view text, std::vector<std::string_view> path) {
  const auto take = [this](const Json& comment) {
    try {
      if (!fault_) addComment(comments_, comment);
    } catch (const Error& error) {
      fault_ = error;
    }
  };
  path.emplace_back("comments");
  json = parseJson(text, {.path = std::move(path), .take = take});
}

Video ParsedRecord::takeVideo(const Json& record) {
  Video video = readVideo(record);
  if (fault_) throw Error(*fault_);
  video.comments = std::move(comments_);
  return video;
}

Video parseVideo(std::string_view text) {
  ParsedRecord record(text, {});
  return record.takeVideo(record.json);
}

Json writeVideo(const Video& video) {
  Json record = {{"tags", video.tags}, {"comments", Json::array()}};
  for (const auto& [field, name] : kTexts) {
    if (!(video.*field).empty()) record[name] = video.*field;
  }
  for (const auto& [field, name, ytDlpName] : kNumbers) {
    if (const auto& value = video.*field) record[name] = *value;
  }
  if (video.published) record["published"] = *video.published;
  for (const Comment& comment : video.comments) {
    Json json = {{"id", comment.id}, {"author", comment.author}, {"text", comment.text}, {"likes", comment.likes}};
    if (!comment.parent.empty()) json["parent"] = comment.parent;
    if (comment.published) json["published"] = *comment.published;
    if (comment.byUploader) json["author_is_uploader"] = true;
    record["comments"].push_back(std::move(json));
  }
  return record;
}

}  // namespace unbait
