#include "blocking/channel.h"

#include "text/tokenizer.h"

namespace unbait {

Channel Channel::folded() const { return {.id = id, .handle = fold(handle), .name = fold(name)}; }

bool sameChannel(const Channel& left, const Channel& right) {
  for (const auto field : {&Channel::id, &Channel::handle, &Channel::name}) {
    if (!(left.*field).empty() && !(right.*field).empty()) return left.*field == right.*field;
  }
  return false;
}

}  // namespace unbait
