#include "protocol/host_protocol.h"

#include "protocol/replies.h"

namespace unbait {
namespace {

Json resultOf(ParsedRecord& message, const HostServices& services) {
  const Json& request = message.json;
  if (numberMember(request, "protocol") != kHostProtocol) {
    throw Error(ErrorCode::kOtherProtocol,
                "this host speaks protocol " + std::to_string(kHostProtocol) + "; update the host or the extension");
  }
  const std::string type = textMember(request, "type");
  if (type == "hello") return {{"version", services.version}};
  if (type != "video") throw Error(ErrorCode::kBadInput, "\"type\" must be hello or video");
  const Video video = message.takeVideo(objectMember(request, "video"));
  return writeViewersVerdict(services.judge(video));
}

}  // namespace

std::string hostRefusal(const Error& error, const Json& id) {
  return serialised({{"id", id}, {"protocol", kHostProtocol}, {"error", describe(error)}});
}

std::string answerHostMessage(std::string_view message, const HostServices& services) {
  Json id;
  try {
    ParsedRecord parsed(message, {"video"});
    const Json& request = parsed.json;
    if (!request.contains("id") || !request["id"].is_number())
      throw Error(ErrorCode::kBadInput, "\"id\" must be a number");
    id = request["id"];
    return serialised({{"id", id}, {"protocol", kHostProtocol}, {"result", resultOf(parsed, services)}});
  } catch (const Error& error) {
    return hostRefusal(error, id);
  }
}

}  // namespace unbait
