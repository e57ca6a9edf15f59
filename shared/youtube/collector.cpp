#include "youtube/collector.h"

#include "youtube/data_api.h"
#include "youtube/innertube.h"

namespace unbait {
namespace {

constexpr std::size_t kIdSize = 11;
constexpr std::string_view kIdCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
// Of twenty threads each.
constexpr int kCommentPages = 2;

bool isId(std::string_view text) {
  return text.size() == kIdSize && text.find_first_not_of(kIdCharacters) == std::string_view::npos;
}

}  // namespace

std::optional<std::string> videoIdIn(std::string_view text) {
  if (isId(text)) return std::string(text);
  if (text.find("youtube.com/") == std::string_view::npos && text.find("youtu.be/") == std::string_view::npos)
    return std::nullopt;
  for (const std::string_view lead : {"?v=", "&v=", "youtu.be/", "/shorts/", "/live/", "/embed/"}) {
    const std::size_t found = text.find(lead);
    if (found == std::string_view::npos) continue;
    const std::string_view rest = text.substr(found + lead.size());
    if (const std::string_view id = rest.substr(0, rest.find_first_not_of(kIdCharacters)); isId(id))
      return std::string(id);
  }
  return std::nullopt;
}

Collector::Collector(const std::string& id, Plan plan) : id_(id), plan_(plan), steps_{{.want = Want::kDetails}} {
  if (!isId(id)) throw Error(ErrorCode::kBadInput, "that is not a YouTube video's id");
}

std::optional<HttpRequest> Collector::next() const {
  if (steps_.empty()) return std::nullopt;
  const Step& step = steps_.front();
  if (plan_.dataApi)
    return step.want == Want::kDetails ? data_api::detailsRequest(id_) : data_api::commentsRequest(id_);
  if (step.want == Want::kDetails) return innertube::detailsRequest(id_);
  return step.want == Want::kTranscript ? innertube::transcriptRequest(id_)
                                        : innertube::commentsRequest(id_, step.token);
}

void Collector::receive(int status, std::string_view body) {
  if (steps_.empty()) return;
  const Step step = std::move(steps_.front());
  steps_.pop_front();
  try {
    const Json answer = openAnswer(status, body);
    if (!video_) {
      takeDetails(answer);
    } else if (step.want == Want::kTranscript) {
      video_->transcript = innertube::readTranscript(answer);
    } else {
      takeComments(step, answer, *video_);
    }
  } catch (const FetchError& error) {
    if (error.demandsRest()) steps_.clear();
    // The rest are extras, and the verdict does without them.
    if (error.demandsRest() || step.want == Want::kDetails || (step.want == Want::kComments && pages_ == 0))
      failure_ = error;
  }
}

void Collector::takeDetails(const Json& answer) {
  Video video = plan_.dataApi ? data_api::readDetails(answer) : innertube::readDetails(answer);
  // YouTube sometimes answers with another video.
  if (video.id != id_) throw FetchError(Cause::kUnexpected);
  if (video.published) video.ageDays = std::floor(std::max(plan_.now - *video.published, 0.0) / 86400);
  video_ = std::move(video);
  steps_.push_back({.want = Want::kComments});
  if (plan_.transcript && !plan_.dataApi) steps_.push_back({.want = Want::kTranscript});
}

void Collector::takeComments(const Step& step, const Json& answer, Video& video) {
  CommentPage page =
      plan_.dataApi ? data_api::readComments(answer, video.channelId) : innertube::readComments(answer, step.parent);
  // A pinned comment comes again in its place.
  for (Comment& comment : page.comments) {
    if (commentIds_.insert(comment.id).second) video.comments.push_back(std::move(comment));
  }
  if (step.want == Want::kReplies) return;
  if (page.total) video.commentCount = page.total;
  if (++pages_ < kCommentPages && !page.next.empty()) steps_.push_front({.want = Want::kComments, .token = page.next});
  for (const auto& [parent, token] : page.replies) {
    if (plan_.replyThreads-- > 0) steps_.push_back({.want = Want::kReplies, .token = token, .parent = parent});
  }
}

}  // namespace unbait
