#include "video/ovcp.h"

#include <algorithm>
#include <map>

#include "model/kernels.h"
#include "text/lexicons.h"
#include "video/comment_graph.h"

namespace unbait {
namespace {

using Path = std::array<float, kWalkLength>;

std::optional<double> ratio(std::optional<double> top, std::optional<double> bottom) {
  return top && bottom ? std::optional(*top / std::max(*bottom, 1.0)) : std::nullopt;
}

// Without a stated age, the newest comment says how long the video has been up.
std::optional<double> ageDays(const Video& video) {
  if (video.ageDays || !video.published) return video.ageDays;
  std::optional<double> newest;
  for (const Comment& comment : video.comments) newest = std::max(newest, comment.published);
  return newest ? std::optional((*newest - *video.published) / 86400) : std::nullopt;
}

double countLinks(std::string_view text) {
  double links = 0;
  for (std::size_t found = text.find("://"); found != std::string_view::npos; found = text.find("://", found + 1))
    ++links;
  return links;
}

// The walks come in no order, so they are sorted: an autoencoder would otherwise spend itself on the shuffle.
void appendSorted(std::vector<float>& row, std::vector<Path> paths) {
  std::ranges::sort(paths);
  for (const Path& path : paths) row.insert(row.end(), path.begin(), path.end());
}

}  // namespace

std::array<float, kOvcpMetadata> ovcpMetadata(const Video& video) {
  static const WordSet kBaitWords(
      "clickbait bait baited fake thumbnail title misleading misled lie lies liar scam hoax");
  double likes = 0;
  double words = 0;
  double baitWords = 0;
  double likedBaitWords = 0;
  Text text;
  for (const Comment& comment : video.comments) {
    text.assign(comment.text);
    const auto bait = static_cast<double>(kBaitWords.countIn(text.tokens()));
    likes += comment.likes;
    words += static_cast<double>(std::ranges::count_if(text.tokens(), &Token::isWordOrNumber));
    baitWords += bait;
    likedBaitWords += bait * comment.likes;
  }
  const auto comments = static_cast<double>(video.comments.size());
  const std::array<std::optional<double>, kOvcpMetadata> values = {video.commentCount.value_or(comments),
                                                                   video.dislikes,
                                                                   video.likes,
                                                                   video.views,
                                                                   ratio(video.likes, video.dislikes),
                                                                   ratio(video.views, ageDays(video)),
                                                                   ratio(video.likes, video.views),
                                                                   ratio(video.duration, 60),
                                                                   countLinks(video.description),
                                                                   ratio(likes, comments),
                                                                   ratio(words, comments),
                                                                   ratio(baitWords, comments),
                                                                   ratio(likedBaitWords, comments)};
  std::array<float, kOvcpMetadata> row{};
  std::ranges::transform(values, row.begin(), [](auto value) { return static_cast<float>(value.value_or(-1)); });
  return row;
}

std::vector<float> OvcpFeatures::operator()(const Video& video) const {
  struct Node {
    float polarity;
    Doc2Vec::Vector embedding;
  };
  std::map<int, Node> walked;
  std::vector<Path> sentiments;
  std::vector<Path> endorsements;
  std::vector<float> embeddings;
  Text text;
  for (const Walk& walk : randomWalks(commentGraph(video.comments))) {
    Path& sentiment = sentiments.emplace_back();
    Path& endorsement = endorsements.emplace_back();
    Doc2Vec::Vector sum{};
    std::size_t length = 0;
    for (; length < kWalkLength && walk[length] != kSource; ++length) {
      const Comment& comment = video.comments[walk[length]];
      const auto [node, added] = walked.try_emplace(walk[length]);
      if (added) {
        text.assign(comment.text);
        node->second = {.polarity = sentiment_.polarity(text), .embedding = doc2vec_.infer(text)};
      }
      sentiment[length] = node->second.polarity;
      endorsement[length] = static_cast<float>(std::log1p(comment.likes));
      addTo(sum, node->second.embedding);
    }
    for (const float value : sum) embeddings.push_back(value / static_cast<float>(std::max<std::size_t>(length, 1)));
  }

  std::vector<float> row;
  appendSorted(row, std::move(sentiments));
  appendSorted(row, std::move(endorsements));
  row.insert(row.end(), embeddings.begin(), embeddings.end());
  const auto metadata = ovcpMetadata(video);
  row.insert(row.end(), metadata.begin(), metadata.end());
  return row;
}

}  // namespace unbait
