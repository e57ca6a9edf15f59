#include "popularity/embeddings.h"

#include <cmath>

#include "text/tokenizer.h"

namespace unbait {

void PostEmbeddings::append(const Post& post, std::vector<float>& row) const {
  Text text;
  for (const std::string& prose : post.prose) {
    text.assign(prose);
    std::array<float, kWidth> sum{};
    float known = 0;
    for (const Token& token : text.tokens()) {
      const auto vector = words_[token.hash];
      if (words_.isFallback(vector)) continue;
      for (std::size_t lane = 0; lane < kWidth; ++lane) sum[lane] += static_cast<float>(vector[lane]);
      ++known;
    }
    for (const float value : sum) row.push_back(known > 0 ? value / known : NAN);
  }
  for (std::size_t index = Post::kObjectComplexity; index < Post::kNumbers; ++index)
    row.push_back(static_cast<float>(post.numbers[index].value_or(NAN)));
}

}  // namespace unbait
