#include "video/comment_graph.h"

#include <map>
#include <unordered_map>

#include "model/random.h"

namespace unbait {
namespace {

// An author's latest comment in a thread.
using Latest = std::map<std::pair<int, std::string_view>, int>;

std::string_view withoutSign(std::string_view name) {
  return name.starts_with('@') || name.starts_with('+') ? name.substr(1) : name;
}

// A name may hold spaces, so the longest that the reply opens with wins.
int mentioned(std::string_view text, int thread, const Latest& latest) {
  constexpr std::size_t kLongestName = 60;
  // YouTube puts a zero-width space or a no-break space before a mention.
  text.remove_prefix(std::min(text.find_first_not_of(" \u200B\u00A0\uFEFF"), text.size()));
  if (withoutSign(text) == text) return kSource;
  text = withoutSign(withoutSign(text));
  for (std::size_t end = std::min(text.size(), kLongestName); end > 0; --end) {
    if (end < text.size() && std::string_view(" \n,:;!?\xC2\xE2\xEF").find(text[end]) == std::string_view::npos)
      continue;
    if (const auto found = latest.find({thread, text.substr(0, end)}); found != latest.end()) return found->second;
  }
  return kSource;
}

}  // namespace

std::vector<int> commentGraph(std::span<const Comment> comments) {
  const int size = static_cast<int>(comments.size());
  std::unordered_map<std::string_view, int> byId(comments.size());
  for (int index = 0; index < size; ++index) byId.emplace(comments[index].id, index);

  std::vector<int> answers(size, kSource);
  std::vector<int> threads(size);
  Latest latest;
  for (int index = 0; index < size; ++index) {
    const Comment& comment = comments[index];
    threads[index] = index;
    const auto found = comment.parent.empty() ? byId.end() : byId.find(comment.parent);
    // Edges lead to earlier comments or to the tops of threads, which rules out cycles.
    if (found == byId.end() || (found->second >= index && !comments[found->second].parent.empty())) continue;
    const int parent = found->second;
    const int thread = threads[index] = parent < index ? threads[parent] : parent;
    latest.try_emplace({thread, withoutSign(comments[thread].author)}, thread);
    const int named = mentioned(comment.text, thread, latest);
    answers[index] = named == kSource ? parent : named;
    latest[{thread, withoutSign(comment.author)}] = index;
  }
  return answers;
}

std::vector<Walk> randomWalks(std::span<const int> graph) {
  Random random(0);
  std::vector<Walk> walks(kWalks);
  for (Walk& walk : walks) {
    int node = graph.empty() ? kSource : static_cast<int>(random.below(graph.size()));
    for (int& step : walk) {
      step = node;
      if (node != kSource) node = graph[node];
    }
  }
  return walks;
}

}  // namespace unbait
