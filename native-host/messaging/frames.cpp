#include "messaging/frames.h"

#include <cstdint>
#include <istream>
#include <ostream>

namespace unbait {
namespace {

void send(std::ostream& output, const std::string& reply) {
  const auto size = static_cast<std::uint32_t>(reply.size());
  output.write(reinterpret_cast<const char*>(&size), sizeof size) << reply << std::flush;
}

}  // namespace

void answerFrames(std::istream& input, std::ostream& output, const HostServices& services) {
  for (std::uint32_t size = 0; output && input.read(reinterpret_cast<char*>(&size), sizeof size);) {
    if (size > kMaxRecordBytes) {
      send(output, hostRefusal(Error(ErrorCode::kTooLarge, "the message is over the limit of 32 MB")));
      input.ignore(size);
      continue;
    }
    std::string message(size, '\0');
    if (!input.read(message.data(), size))
      throw Error(ErrorCode::kBadInput, "the input ended in the middle of a message");
    send(output, answerHostMessage(message, services));
  }
}

}  // namespace unbait
