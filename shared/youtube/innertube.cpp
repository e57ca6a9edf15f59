#include "youtube/innertube.h"

#include <boost/beast/core/detail/base64.hpp>
#include <unordered_map>

#include "text/time.h"

namespace unbait::innertube {
namespace {

using namespace std::string_literals;

HttpRequest post(const std::string& endpoint, Json body, const std::string& query = "") {
  // In English, so that counts and reasons can be read.
  body["context"]["client"] = {
      {"clientName", "WEB"}, {"clientVersion", "2.20260708.00.00"}, {"hl", "en"}, {"gl", "US"}};
  return {.url = "https://www.youtube.com/youtubei/v1/" + endpoint + "?prettyPrint=false" + query, .body = body.dump()};
}

std::string tokenOf(const std::string& protobuf) {
  namespace base64 = boost::beast::detail::base64;
  std::string token(base64::encoded_size(protobuf.size()), '\0');
  base64::encode(token.data(), protobuf.data(), protobuf.size());
  std::ranges::replace(token, '+', '-');
  std::ranges::replace(token, '/', '_');
  for (auto padding = token.find('='); padding != std::string::npos; padding = token.find('='))
    token.replace(padding, 1, "%3D");
  return token;
}

Cause causeOfMissingDetails(const Json& status) {
  const std::string reason = textOf(dig(status, {"reason"})) + dig(status, {"errorScreen"}).dump();
  const auto says = [&](const char* words) { return reason.find(words) != std::string::npos; };
  if (says("not a bot") || says("playerCaptchaViewModel")) return Cause::kBotCheck;
  if (says("try again later")) return Cause::kRateLimit;
  return dig(status, {"status"}) == "LOGIN_REQUIRED" ? Cause::kPrivate : Cause::kUnavailable;
}

class CommentReader {
 public:
  explicit CommentReader(const Json& answer) {
    for (const Json& mutation : listAt(answer, {"frameworkUpdates", "entityBatchUpdate", "mutations"})) {
      entities_.emplace(textOf(dig(mutation, {"entityKey"})), &dig(mutation, {"payload", "commentEntityPayload"}));
    }
  }

  void readItems(const Json& items, const std::string& parent, bool nested, CommentPage& page) const {
    for (const Json& item : items) {
      if (const auto total = countOf(dig(item, {"commentsHeaderRenderer", "countText"}))) page.total = total;
      if (const std::string token = continuationOf(item); !token.empty()) {
        if (nested) {
          page.replies.emplace_back(parent, token);
        } else {
          page.next = token;
        }
      }
      const Json& thread = item.contains("commentThreadRenderer") ? item["commentThreadRenderer"] : item;
      auto comment = readComment(thread);
      if (!comment) continue;
      comment->parent = parent;
      page.comments.push_back(*comment);
      for (const char* list : {"contents", "subThreads"}) {
        readItems(listAt(thread, {"replies", "commentRepliesRenderer", list}), comment->id, true, page);
      }
    }
  }

 private:
  static std::string continuationOf(const Json& item) {
    const Json& renderer = dig(item, {"continuationItemRenderer"});
    return textOf(dig(renderer, {"continuationEndpoint", "continuationCommand", "token"})) +
           textOf(dig(renderer, {"button", "buttonRenderer", "command", "continuationCommand", "token"}));
  }

  [[nodiscard]] std::optional<Comment> readComment(const Json& thread) const {
    // In a thread each form is wrapped once more than in a list of flat replies.
    const Json& legacy = dig(thread.contains("comment") ? thread["comment"] : thread, {"commentRenderer"});
    if (legacy.is_object()) {
      return Comment{.id = textOf(dig(legacy, {"commentId"})),
                     .author = textOf(dig(legacy, {"authorText"})),
                     .text = textOf(dig(legacy, {"contentText"})),
                     .likes = countOf(dig(legacy, {"voteCount"})).value_or(0),
                     .byUploader = dig(legacy, {"authorIsChannelOwner"}) == true};
    }
    const Json& model = dig(thread, {"commentViewModel"});
    const auto found = entities_.find(
        textOf(dig(model.contains("commentViewModel") ? model["commentViewModel"] : model, {"commentKey"})));
    if (found == entities_.end() || !found->second->is_object()) return std::nullopt;
    const Json& entity = *found->second;
    return Comment{.id = textOf(dig(entity, {"properties", "commentId"})),
                   .author = textOf(dig(entity, {"author", "displayName"})),
                   .text = textOf(dig(entity, {"properties", "content"})),
                   .likes = countOf(dig(entity, {"toolbar", "likeCountNotliked"})).value_or(0),
                   .byUploader = dig(entity, {"author", "isCreator"}) == true};
  }

  std::unordered_map<std::string, const Json*> entities_;
};

void appendSegments(const Json& json, std::string& transcript) {
  if (json.contains("transcriptSegmentViewModel")) {
    transcript += (transcript.empty() ? "" : "\n") + textOf(json["transcriptSegmentViewModel"]);
  } else if (json.is_structured()) {
    for (const Json& child : json) appendSegments(child, transcript);
  }
}

}  // namespace

HttpRequest detailsRequest(const std::string& id) {
  return post("player", {{"videoId", id}, {"contentCheckOk", true}, {"racyCheckOk", true}},
              "&$fields=microformat,videoDetails,playabilityStatus");
}

HttpRequest commentsRequest(const std::string& id, const std::string& token) {
  // Building the first token saves fetching the whole watch page for it.
  const std::string first = "\x12\x0d\x12\x0b" + id + "\x18\x06\x32\x25\x22\x11\x22\x0b" + id +
                            "\x30\x00\x78\x02\x42\x10"s + "comments-section";
  return post("next", {{"continuation", token.empty() ? tokenOf(first) : token}});
}

HttpRequest transcriptRequest(const std::string& id) {
  return post("get_panel",
              {{"panelId", "PAmodern_transcript_view"}, {"params", tokenOf("\xaa\x09\x0f\x0a\x0b" + id + "\x18\x01")}});
}

// The status says whether the video would play; its details are often there even when it would not.
Video readDetails(const Json& answer) {
  const Json& player = answer.contains("playerResponse") ? answer["playerResponse"] : answer;
  const Json& details = dig(player, {"videoDetails"});
  const Json& format = dig(player, {"microformat", "playerMicroformatRenderer"});
  const Cause cause = causeOfMissingDetails(dig(player, {"playabilityStatus"}));
  if (!details.is_object() || FetchError(cause).demandsRest()) throw FetchError(cause);

  const auto either = [&](const char* inDetails, const char* inFormat) -> const Json& {
    return details.contains(inDetails) ? details[inDetails] : dig(format, {inFormat});
  };
  return {.id = textOf(either("videoId", "externalVideoId")),
          .title = textOf(either("title", "title")),
          .channel = textOf(either("author", "ownerChannelName")),
          .channelId = textOf(either("channelId", "externalChannelId")),
          .description = textOf(either("shortDescription", "description")),
          .tags = textsOf(listAt(details, {"keywords"})),
          .published = parseTime(textOf(dig(format, {"publishDate"}))),
          .duration = countOf(either("lengthSeconds", "lengthSeconds")),
          .views = countOf(either("viewCount", "viewCount")),
          .likes = countOf(dig(format, {"likeCount"}))};
}

CommentPage readComments(const Json& answer, const std::string& parent) {
  const CommentReader reader(answer);
  CommentPage page;
  for (const Json& endpoint : listAt(answer, {"onResponseReceivedEndpoints"})) {
    for (const char* action : {"reloadContinuationItemsCommand", "appendContinuationItemsAction"}) {
      reader.readItems(listAt(endpoint, {action, "continuationItems"}), parent, false, page);
    }
  }
  if (page.comments.empty() && !page.total) throw FetchError(Cause::kCommentsOff);
  if (page.comments.empty() && page.total > 0) throw FetchError(Cause::kUnexpected);
  return page;
}

std::string readTranscript(const Json& answer) {
  std::string transcript;
  appendSegments(dig(answer, {"content"}), transcript);
  return transcript;
}

}  // namespace unbait::innertube
