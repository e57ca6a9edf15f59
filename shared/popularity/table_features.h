#pragma once

// The table features of Liu et al., "Multi-Modal Video Feature Extraction for Popularity Prediction", section 2.1.

#include <vector>

#include "model/key_index.h"
#include "model/weights.h"
#include "popularity/post.h"

namespace unbait {

inline constexpr std::array<const char*, 4> kCountNames = {"views", "likes", "comments", "shares"};

// Each once, from the caption and the tags.
struct Marks {
  std::vector<Hash> hashtags;
  std::vector<Hash> mentions;
};
Marks marksOf(const Post& post);

class TableFeatures {
 public:
  // A row opens with an anchor for each log count, from which the models predict the distance.
  static constexpr std::array kNames = {"anchor views",
                                        "anchor likes",
                                        "anchor comments",
                                        "anchor shares",
                                        "author's low views",
                                        "author's low likes",
                                        "author's low comments",
                                        "author's low shares",
                                        "author's known videos",
                                        "followers",
                                        "following",
                                        "author's likes",
                                        "author's views",
                                        "author's videos",
                                        "description length",
                                        "duration",
                                        "frames",
                                        "frame rate",
                                        "width",
                                        "height",
                                        "age",
                                        "likes a video",
                                        "views a video",
                                        "on YouTube",
                                        "found by popularity",
                                        "hashtags",
                                        "hashtag frequency",
                                        "mentions",
                                        "mention frequency",
                                        "time online",
                                        "year",
                                        "month",
                                        "day",
                                        "hour",
                                        "US holiday",
                                        "part of day"};

  explicit TableFeatures(const Weights& weights);

  // What is unknown is NaN.
  [[nodiscard]] std::vector<float> operator()(const Post& post) const;

 private:
  // An author's row: log followers, log known videos, median and low log counts, and the medians of the five numbers
  // from the duration on. What is unknown is negative.
  static constexpr std::size_t kMedians = 2;
  static constexpr std::size_t kLows = 6;
  static constexpr std::size_t kMedia = 10;
  static constexpr std::size_t kAuthorWidth = 15;

  [[nodiscard]] std::span<const float> authorOf(const Post& post, float logFollowers) const;
  void appendMarks(std::vector<float>& row, std::span<const Hash> marks) const;
  void appendTime(std::vector<float>& row, double published) const;

  KeyIndex authors_;
  Matrix<float> authorRows_;
  KeyIndex marks_;
  std::span<const float> markCounts_;
  std::span<const float> period_;  // The first and last time in the training data.
};

}  // namespace unbait
