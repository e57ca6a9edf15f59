#include "youtube/data_api.h"

#include <utility>

#include "text/time.h"

namespace unbait::data_api {
namespace {

constexpr const char* kBase = "https://www.googleapis.com/youtube/v3/";

// As in "PT1H21M7S".
std::optional<double> secondsOf(const std::string& duration) {
  double total = 0;
  double number = 0;
  for (const char symbol : duration.substr(0, 24)) {
    if (symbol >= '0' && symbol <= '9') {
      number = (number * 10) + (symbol - '0');
    } else if (const auto unit = std::string_view("DHMS").find(symbol); unit != std::string_view::npos) {
      total += std::exchange(number, 0) * std::array{86400, 3600, 60, 1}.at(unit);
    }
  }
  return duration.empty() ? std::nullopt : std::optional(total);
}

Comment readComment(const Json& item, const std::string& uploaderChannelId) {
  const Json& snippet = dig(item, {"snippet"});
  return {.id = textOf(dig(item, {"id"})),
          .parent = textOf(dig(snippet, {"parentId"})),
          .author = textOf(dig(snippet, {"authorDisplayName"})),
          .text = textOf(dig(snippet, {snippet.contains("textOriginal") ? "textOriginal" : "textDisplay"})),
          .likes = countOf(dig(snippet, {"likeCount"})).value_or(0),
          .published = parseTime(textOf(dig(snippet, {"publishedAt"}))),
          .byUploader = dig(snippet, {"authorChannelId", "value"}) == uploaderChannelId};
}

}  // namespace

HttpRequest detailsRequest(const std::string& id) {
  return {.url = kBase + ("videos?part=snippet,statistics,contentDetails&id=" + id)};
}

HttpRequest commentsRequest(const std::string& id) {
  return {.url =
              kBase +
              ("commentThreads?part=snippet,replies&order=relevance&textFormat=plainText&maxResults=50&videoId=" + id)};
}

Video readDetails(const Json& answer) {
  const Json& items = listAt(answer, {"items"});
  if (items.empty()) throw FetchError(Cause::kUnavailable);
  const Json& snippet = dig(items[0], {"snippet"});
  const Json& statistics = dig(items[0], {"statistics"});
  return {.id = textOf(dig(items[0], {"id"})),
          .title = textOf(dig(snippet, {"title"})),
          .channel = textOf(dig(snippet, {"channelTitle"})),
          .channelId = textOf(dig(snippet, {"channelId"})),
          .description = textOf(dig(snippet, {"description"})),
          .tags = textsOf(listAt(snippet, {"tags"})),
          .published = parseTime(textOf(dig(snippet, {"publishedAt"}))),
          .duration = secondsOf(textOf(dig(items[0], {"contentDetails", "duration"}))),
          .views = countOf(dig(statistics, {"viewCount"})),
          .likes = countOf(dig(statistics, {"likeCount"})),
          .commentCount = countOf(dig(statistics, {"commentCount"}))};
}

CommentPage readComments(const Json& answer, const std::string& uploaderChannelId) {
  CommentPage page;
  for (const Json& item : listAt(answer, {"items"})) {
    const Json& top = dig(item, {"snippet", "topLevelComment"});
    page.comments.push_back(readComment(top.is_object() ? top : item, uploaderChannelId));
    for (const Json& reply : listAt(item, {"replies", "comments"}))
      page.comments.push_back(readComment(reply, uploaderChannelId));
  }
  return page;
}

}  // namespace unbait::data_api
