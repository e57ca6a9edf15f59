#pragma once

// What both of YouTube's interfaces have in common: how an answer can fail, and how to pick through one.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "video/video.h"

namespace unbait {

enum class Cause : std::uint8_t {
  kRateLimit,
  kBotCheck,
  kConsent,
  kPrivate,
  kUnavailable,
  kCommentsOff,
  kRefused,
  kUnexpected,
  kUnreachable
};

class FetchError : public Error {
 public:
  explicit FetchError(Cause cause);
  [[nodiscard]] Cause cause() const { return cause_; }
  [[nodiscard]] std::string_view name() const;
  // Whether YouTube wants to be left alone, rather than having a problem with this video.
  [[nodiscard]] bool demandsRest() const { return cause_ == Cause::kRateLimit || cause_ == Cause::kBotCheck; }

 private:
  Cause cause_;
};

struct HttpRequest {
  std::string url;
  std::string body;  // JSON to POST; empty for a GET.
};

struct CommentPage {
  std::vector<Comment> comments;
  std::optional<double> total;
  std::string next;  // The token of the next page, if there is one.
  // For each thread whose replies need fetching: its comment's id and the token.
  std::vector<std::pair<std::string, std::string>> replies;
};

// Throws FetchError unless the answer is a success in JSON. Status 0 stands for no answer.
Json openAnswer(int status, std::string_view body);

// The value down a path of keys; null wherever it breaks off.
const Json& dig(const Json& json, std::initializer_list<const char*> path);
// The value if it is a list, and otherwise an empty one.
const Json& listAt(const Json& json, std::initializer_list<const char*> path);
// A string, or YouTube's "simpleText", "runs" or "content".
std::string textOf(const Json& json);
std::vector<std::string> textsOf(const Json& list);

// A number, or a count as it is shown: "2,146", "2.9k", "19.924".
std::optional<double> countOf(const Json& json);

}  // namespace unbait
