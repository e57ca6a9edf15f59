#include "messaging/host.h"

#include <iostream>

#include "messaging/browsers.h"
#include "messaging/frames.h"
#include "runtime/video_judge.h"

namespace unbait {
namespace {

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
  answerFrames(std::cin, std::cout, {.version = UNBAIT_VERSION, .judge = judge});
  return 0;
}

}  // namespace unbait
