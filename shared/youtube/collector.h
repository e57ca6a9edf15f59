#pragma once

#include <cstdint>
#include <deque>
#include <set>

#include "youtube/answers.h"

namespace unbait {

// The id in a YouTube address, or the id itself; nothing for anything else.
std::optional<std::string> videoIdIn(std::string_view text);

inline std::string thumbnailAddress(const std::string& id) { return "https://i.ytimg.com/vi/" + id + "/mqdefault.jpg"; }

// Gathers one video's evidence: it says what to fetch next and reads what comes back, and the shell does the HTTP.
class Collector {
 public:
  struct Plan {
    bool dataApi = false;
    int replyThreads = 0;  // Of the top threads, how many to fetch the replies of.
    bool transcript = false;
    double now = 0;  // Seconds since 1970.
  };

  // Throws Error for a malformed id.
  Collector(const std::string& id, Plan plan);

  // Nothing when it is done.
  [[nodiscard]] std::optional<HttpRequest> next() const;
  void receive(int status, std::string_view body);

  // Nothing if not even the details could be had.
  [[nodiscard]] const std::optional<Video>& video() const { return video_; }
  // Why the evidence is missing or cut short, if it is.
  [[nodiscard]] const std::optional<FetchError>& failure() const { return failure_; }

 private:
  enum class Want : std::uint8_t { kDetails, kComments, kReplies, kTranscript };
  struct Step {
    Want want;
    std::string token;
    std::string parent;
  };

  void takeDetails(const Json& answer);
  void takeComments(const Step& step, const Json& answer, Video& video);

  std::string id_;
  Plan plan_;
  std::deque<Step> steps_;
  std::optional<Video> video_;
  std::optional<FetchError> failure_;
  std::set<std::string> commentIds_;
  int pages_ = 0;
};

}  // namespace unbait
