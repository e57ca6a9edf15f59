#pragma once

// The official Data API v3. The shell adds the key, as a header. Readers throw FetchError.

#include "youtube/answers.h"

namespace unbait::data_api {

HttpRequest detailsRequest(const std::string& id);
// Fifty threads, with the first few replies of each.
HttpRequest commentsRequest(const std::string& id);

Video readDetails(const Json& answer);
// Takes a list of threads or of replies.
CommentPage readComments(const Json& answer, const std::string& uploaderChannelId);

}  // namespace unbait::data_api
