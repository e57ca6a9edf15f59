#pragma once

#include <vector>

#include "model/feature_table.h"
#include "popularity/post.h"

namespace unbait {

// The fusion network's view of a post: the mean word vector of each text, then the thumbnail's statistics.
class PostEmbeddings {
 public:
  explicit PostEmbeddings(const Weights& traits) : words_(traits, "words") {}

  // What is unknown is NaN.
  void append(const Post& post, std::vector<float>& row) const;

 private:
  static constexpr std::size_t kWidth = 56;

  FeatureTable<kWidth> words_;
};

}  // namespace unbait
