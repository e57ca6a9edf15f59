#pragma once

// The keyless, unofficial interface that YouTube's own web client uses. Readers throw FetchError.

#include "youtube/answers.h"

namespace unbait::innertube {

HttpRequest detailsRequest(const std::string& id);
// With an empty token, for the first page of top comments.
HttpRequest commentsRequest(const std::string& id, const std::string& token);
HttpRequest transcriptRequest(const std::string& id);

Video readDetails(const Json& answer);
// In the entity, legacy and nested forms. `parent` is the thread's comment when these are its replies.
CommentPage readComments(const Json& answer, const std::string& parent);
// Empty if the video has none.
std::string readTranscript(const Json& answer);

}  // namespace unbait::innertube
