#include "messaging/host.h"

#include <cstdint>
#include <iostream>

#include "io/output.h"
#include "messaging/browsers.h"
#include "protocol/host_protocol.h"
#include "runtime/video_judge.h"

namespace unbait {
namespace {

void send(const std::string& reply) {
  const auto size = static_cast<std::uint32_t>(reply.size());
  print({reinterpret_cast<const char*>(&size), sizeof size});
  print(reply);
  flushOutput();
}

ViewersVerdict judge(const Video& video) {
  ViewersVerdict verdict = viewersJudge().judge(video, ovcpMargin(video));
  verdict.baitRadar = runBaitRadar(helpfulBaitRadarRow(video)).joined;
  return verdict;
}

}  // namespace

bool startedByBrowser(std::span<char*> arguments) {
  return (arguments.size() > 1 && std::string_view(arguments[1]).starts_with("chrome-extension://")) ||
         (arguments.size() == 3 && arguments[2] == kFirefoxId);
}

int runHost() {
  std::ios::sync_with_stdio(false);
  const HostServices services{.version = UNBAIT_VERSION, .judge = judge};
  for (std::uint32_t size = 0; std::cin.read(reinterpret_cast<char*>(&size), sizeof size);) {
    if (size > kMaxRecordBytes) {
      send(hostRefusal(Error(ErrorCode::kTooLarge, "the message is over the limit of 32 MB")));
      std::cin.ignore(size);
      continue;
    }
    std::string message(size, '\0');
    if (!std::cin.read(message.data(), size))
      throw Error(ErrorCode::kBadInput, "the input ended in the middle of a message");
    send(answerHostMessage(message, services));
  }
  return 0;
}

}  // namespace unbait
