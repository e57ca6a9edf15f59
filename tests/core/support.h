#pragma once

#include <boost/test/unit_test.hpp>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "model/error.h"
#include "model/weights.h"

namespace unbait::test {

using Words = std::vector<std::string_view>;

inline std::string readProjectFile(const std::string& path) {
  const std::ifstream file(UNBAIT_ROOT "/" + path, std::ios::binary);
  BOOST_TEST_REQUIRE(file.good(), path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

inline const Weights& shipped(const std::string& name) {
  static std::map<std::string, Weights> loaded;
  if (!loaded.contains(name)) {
    const std::string bytes = readProjectFile("models/weights/" + name + ".weights");
    loaded.try_emplace(name, std::vector(bytes.begin(), bytes.end()));
  }
  return loaded.at(name);
}

template <typename Work>
void checkRefused(Work work, const std::string& cause) {
  std::string message = "not refused";
  try {
    work();
  } catch (const Error& error) {
    message = error.what();
  }
  BOOST_TEST(message.find(cause) != std::string::npos, message << " should name " << cause);
}

}  // namespace unbait::test
