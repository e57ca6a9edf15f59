#include "runtime/fetch.h"

#include <curl/curl.h>

#include <cstdlib>
#include <ctime>
#include <memory>

#include "runtime/model_files.h"

namespace unbait {
namespace {

constexpr long kTimeoutSeconds = 20;
constexpr int kReplyThreads = 3;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::size_t appendBody(char* data, std::size_t /*one*/, std::size_t size, void* body) {
  auto& text = *static_cast<std::string*>(body);
  return text.append(data, size).size() > kMaxRecordBytes ? 0 : size;
}

class Http {
 public:
  explicit Http(const std::string& apiKey) {
    headers_.reset(curl_slist_append(
        nullptr, apiKey.empty() ? "Content-Type: application/json" : ("X-Goog-Api-Key: " + apiKey).c_str()));
    const std::string certificates = environment("SSL_CERT_FILE");
    // This libcurl would look for them where it was built.
    curl_easy_setopt(curl_.get(), CURLOPT_CAINFO,
                     certificates.empty() ? (installFolder() / "share" / "cacert.pem").c_str() : certificates.c_str());
    curl_easy_setopt(curl_.get(), CURLOPT_HTTPHEADER, headers_.get());
    curl_easy_setopt(curl_.get(), CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl_.get(), CURLOPT_TIMEOUT, kTimeoutSeconds);
    curl_easy_setopt(curl_.get(), CURLOPT_WRITEFUNCTION, appendBody);
  }

  std::pair<int, std::string> send(HttpRequest request) {
    if (std::string base = environment("UNBAIT_YOUTUBE_BASE"); !base.empty()) {
      if (base.ends_with('/')) base.pop_back();
      request.url.replace(0, request.url.find('/', std::string_view("https://").size()), base);
    }
    std::string body;
    curl_easy_setopt(curl_.get(), CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(curl_.get(), CURLOPT_WRITEDATA, &body);
    if (!request.body.empty()) curl_easy_setopt(curl_.get(), CURLOPT_COPYPOSTFIELDS, request.body.c_str());
    if (const CURLcode code = curl_easy_perform(curl_.get()); code != CURLE_OK) {
      throw Error(ErrorCode::kBadInput, std::string("cannot reach YouTube: ") + curl_easy_strerror(code));
    }
    long status = 0;
    curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &status);
    return {static_cast<int>(status), std::move(body)};
  }

 private:
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
};

}  // namespace

Collector fetchVideo(const std::string& id) {
  const std::string apiKey = environment("YOUTUBE_API_KEY");
  if (apiKey.find_first_of("\r\n") != std::string::npos)
    throw Error(ErrorCode::kBadInput, "YOUTUBE_API_KEY has a line break in it");
  Http http(apiKey);
  Collector collector(id, {.dataApi = !apiKey.empty(),
                           .replyThreads = kReplyThreads,
                           .transcript = true,
                           .now = static_cast<double>(std::time(nullptr))});
  while (const auto request = collector.next()) {
    const auto [status, body] = http.send(*request);
    collector.receive(status, body);
  }
  if (!collector.video()) throw FetchError(collector.failure().value_or(FetchError(Cause::kUnexpected)));
  return collector;
}

std::string fetchThumbnail(const std::string& id) {
  auto [status, file] = Http("").send({.url = thumbnailAddress(id)});
  if (status != 200) throw Error(ErrorCode::kBadInput, "YouTube answered with status " + std::to_string(status));
  return std::move(file);
}

}  // namespace unbait
