#include "model/json.h"

#include <algorithm>

namespace unbait {
namespace {

constexpr int kMaxDepth = 64;

// The parser's own depth callback makes long lists quadratic.
void checkDepth(std::string_view text) {
  int depth = 0;
  bool inString = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char byte = text[index];
    if (byte == '"') inString = !inString;
    if (inString) {
      if (byte == '\\') ++index;
    } else if (byte == ']' || byte == '}') {
      --depth;
    } else if ((byte == '[' || byte == '{') && ++depth > kMaxDepth) {
      throw Error(ErrorCode::kTooLarge, "the JSON is nested deeper than the limit of 64 levels");
    }
  }
}

const Json* member(const Json& object, const char* name, bool (Json::*hasType)() const noexcept, const char* type) {
  if (!object.is_object()) throw Error(ErrorCode::kBadInput, std::string("expected an object with \"") + name + "\"");
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return nullptr;
  if (!((*found).*hasType)()) throw Error(ErrorCode::kBadInput, std::string("\"") + name + "\" must be " + type);
  return &*found;
}

}  // namespace

Json parseJson(std::string_view text, const Json::parser_callback_t& filter) {
  checkDepth(text);
  try {
    return Json::parse(text, filter);
  } catch (const Json::exception& error) {
    // Less the library's error number and its echo of the input.
    std::string cause = error.what();
    cause = cause.substr(cause.find("] ") + 2);
    throw Error(ErrorCode::kBadInput, "not valid JSON: " + cause.substr(0, cause.find("; last read")).substr(0, 200));
  }
}

std::string textMember(const Json& object, const char* name) {
  const Json* value = member(object, name, &Json::is_string, "text");
  return value != nullptr ? value->get<std::string>() : "";
}

bool flagMember(const Json& object, const char* name, bool absent) {
  const Json* value = member(object, name, &Json::is_boolean, "true or false");
  return value != nullptr ? value->get<bool>() : absent;
}

double numberMember(const Json& object, const char* name, double absent) {
  const Json* value = member(object, name, &Json::is_number, "a number");
  return value != nullptr ? value->get<double>() : absent;
}

const Json& listMember(const Json& object, const char* name) {
  static const Json kEmpty = Json::array();
  const Json* value = member(object, name, &Json::is_array, "a list");
  return value != nullptr ? *value : kEmpty;
}

const Json& objectMember(const Json& object, const char* name) {
  static const Json kEmpty = Json::object();
  const Json* value = member(object, name, &Json::is_object, "an object");
  return value != nullptr ? *value : kEmpty;
}

std::vector<std::string> textsMember(const Json& object, const char* name) {
  std::vector<std::string> texts;
  for (const Json& value : listMember(object, name)) {
    if (!value.is_string()) throw Error(ErrorCode::kBadInput, std::string("\"") + name + "\" must be a list of texts");
    texts.push_back(value.get<std::string>());
  }
  return texts;
}

std::size_t positionIn(std::span<const std::string_view> names, std::string_view word, std::string_view what) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return found - names.begin();
  std::string message = "\"" + std::string(what) + "\" must be one of:";
  for (const std::string_view name : names) message.append(" ").append(name);
  throw Error(ErrorCode::kBadInput, message);
}

}  // namespace unbait
