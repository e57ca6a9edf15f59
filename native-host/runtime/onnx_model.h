#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace Ort {  // NOLINT(readability-identifier-naming)
struct Session;
}

namespace unbait {

// A network with an input named "input" and a float output named "output", opened at its first use. It runs one row
// at a time on the calling thread, so a result never depends on its neighbours. Thread-safe.
class OnnxModel {
 public:
  explicit OnnxModel(std::string name);
  ~OnnxModel();

  // T is float or std::int64_t.
  template <typename T>
  std::vector<float> run(std::vector<T> row) const;

 private:
  std::string name_;
  mutable std::once_flag opened_;
  mutable std::unique_ptr<Ort::Session> session_;
};

}  // namespace unbait
