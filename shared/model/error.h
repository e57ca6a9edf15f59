#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace unbait {

// Clients branch on these, so they are only ever added to.
enum class ErrorCode : std::uint8_t {
  kBadInput,
  kTooLarge,
  kBadWeights,
  kNewerFormat,
  kStoreFull,
  kNeedsWeights,
  kOtherProtocol
};

// A refusal whose message is fit to show to the user.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace unbait
