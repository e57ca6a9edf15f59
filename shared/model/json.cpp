#include "model/json.h"

#include <algorithm>

namespace unbait {
namespace {

const Json* member(const Json& object, const char* name, bool (Json::*hasType)() const noexcept, const char* type) {
  if (!object.is_object()) throw Error(ErrorCode::kBadInput, std::string("expected an object with \"") + name + "\"");
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return nullptr;
  if (!((*found).*hasType)()) throw Error(ErrorCode::kBadInput, std::string("\"") + name + "\" must be " + type);
  return &*found;
}

}  // namespace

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
