#pragma once

#include <iosfwd>

#include "protocol/host_protocol.h"

namespace unbait {

// Answers each message, which comes after its 32-bit length, until either stream closes. Throws Error if the input
// ends inside a message.
void answerFrames(std::istream& input, std::ostream& output, const HostServices& services);

}  // namespace unbait
