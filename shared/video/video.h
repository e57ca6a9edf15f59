#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/json.h"

namespace unbait {

inline constexpr std::size_t kMaxComments = 100'000;
inline constexpr std::size_t kMaxRecordBytes = std::size_t{32} << 20;

struct Comment {
  std::string id;
  std::string parent;  // Empty at the top of a thread.
  std::string author;
  std::string text;
  double likes = 0;
  std::optional<double> published;  // Seconds since 1970.
  bool byUploader = false;
};

// What is known of a video. Comments are in the order that YouTube ranks them.
struct Video {
  std::string id;
  std::string title;
  std::string channel;
  std::string channelId;
  std::string description;
  std::string transcript;
  std::string thumbnail;  // The path of a picture.
  std::vector<std::string> tags;
  std::optional<double> published;
  std::optional<double> ageDays;
  std::optional<double> duration;
  std::optional<double> views;
  std::optional<double> likes;
  std::optional<double> dislikes;
  std::optional<double> commentCount;
  std::vector<Comment> comments;
};

// Reads a record as docs/command-line.md describes it, or as yt-dlp writes it. Throws Error, naming the field.
Video readVideo(const Json& record);

// Parses JSON that has a record down a path of keys, and moves the record's comments aside as they are met: as JSON, a
// hundred thousand of them would take several times the memory.
struct ParsedRecord {
  ParsedRecord(std::string_view text, std::vector<std::string_view> path);
  // Once only, with the record's part of `json`. Throws Error.
  Video takeVideo(const Json& record);

  Json json;

 private:
  std::vector<Comment> comments_;
  std::optional<Error> fault_;
};

Video parseVideo(std::string_view text);
Json writeVideo(const Video& video);

}  // namespace unbait
