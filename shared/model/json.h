#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.h"

namespace unbait {

using Json = nlohmann::json;

// The list down a path of keys, whose objects are handed over as they are met and not kept.
struct StreamedList {
  std::vector<std::string_view> path;
  std::function<void(const Json& object)> take;
};

// Throws Error, naming the place, for text that is not JSON, is over 64 levels deep or holds over 2 million values.
Json parseJson(std::string_view text, const StreamedList& streamed = {});

// Each takes a missing or null member as absent, and throws Error, naming the member, for one of the wrong type.
std::string textMember(const Json& object, const char* name);
bool flagMember(const Json& object, const char* name, bool absent = false);
double numberMember(const Json& object, const char* name, double absent = 0);
const Json& listMember(const Json& object, const char* name);
const Json& objectMember(const Json& object, const char* name);
std::vector<std::string> textsMember(const Json& object, const char* name);

// The position of `word` among `names`; throws Error, listing them, if it is none of them.
std::size_t positionIn(std::span<const std::string_view> names, std::string_view word, std::string_view what);

template <typename Enum>
Enum choiceMember(const Json& object, const char* name, std::span<const std::string_view> names, Enum absent) {
  const std::string word = textMember(object, name);
  return word.empty() ? absent : static_cast<Enum>(positionIn(names, word, name));
}

// Runs `read`, and says where it was if it throws.
template <typename Read>
void at(const char* unit, std::size_t number, Read read) {
  try {
    read();
  } catch (const Error& error) {
    throw Error(error.code(), std::string(unit) + " " + std::to_string(number) + ": " + error.what());
  }
}

}  // namespace unbait
