#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace unbait {

// What is known of a video before anyone has watched it. There is no room here for the counts to predict.
struct Post {
  enum Number : std::uint8_t {
    kFollowers,
    kFollowing,
    kAuthorLikes,
    kAuthorViews,
    kAuthorVideos,
    kDescriptionLength,
    kDuration,
    kFrames,
    kFrameRate,
    kWidth,
    kHeight,
    kAgeDays,
    kObjectComplexity,
    kElementComplexity,
    kBrightness,
    kColourfulness,
    kNumbers
  };
  enum Prose : std::uint8_t { kCaption, kTranscript, kFirstDescription, kSecondDescription, kProse };

  std::string id;
  std::string author;
  std::string tags;
  std::array<std::string, kProse> prose;
  std::array<std::optional<double>, kNumbers> numbers;
  std::optional<double> published;  // Seconds since 1970.
  bool onYouTube = false;
  bool foundByPopularity = false;  // As in a crawl of what is trending, which holds few ordinary videos.
};

// Reads the rows of one table; docs/popularity.md lists the columns. Throws Error, naming the column.
class PostColumns {
 public:
  // A table needs one of these, which also tells TikTok from YouTube.
  static constexpr std::array<std::string_view, 2> kFollowerColumns = {"author_follower_count", "channel_subscribers"};

  PostColumns(std::span<const std::string> header, bool decimalComma);

  [[nodiscard]] Post read(std::span<const std::string> cells) const;

 private:
  struct Column {
    std::size_t position;
    std::string name;
  };
  using Found = std::optional<Column>;

  Found id_;
  Found author_;
  Found tags_;
  Found published_;
  std::array<Found, Post::kProse> prose_;
  std::array<Found, Post::kNumbers> numbers_;
  bool onYouTube_;
  bool foundByPopularity_;
  bool decimalComma_;
};

}  // namespace unbait
