#pragma once

#include <string>

namespace unbait {

// A tile shows some of these and not others; any may be empty.
struct Channel {
  std::string id;
  std::string handle;
  std::string name;

  [[nodiscard]] bool empty() const { return id.empty() && handle.empty() && name.empty(); }
  // With the handle and the name folded, as sameChannel() needs them.
  [[nodiscard]] Channel folded() const;
  bool operator==(const Channel&) const = default;
};

// By the strongest identity that both have: names are changed and copied, ids are not.
bool sameChannel(const Channel& left, const Channel& right);

}  // namespace unbait
