#include "youtube/answers.h"

#include <array>

namespace unbait {
namespace {

struct Wording {
  const char* name;
  const char* message;
};
constexpr std::array<Wording, 9> kCauses = {
    {{"rateLimit", "YouTube is limiting requests; try again in an hour"},
     {"botCheck", "YouTube asked for proof that this is not a bot; try again in an hour"},
     {"consent", "YouTube asked for consent to cookies"},
     {"private", "the video is private or needs a sign-in"},
     {"unavailable", "the video is unavailable"},
     {"commentsOff", "comments are turned off"},
     {"refused", "YouTube refused the request"},
     {"unexpected", "YouTube's answer is not in a form that Unbait knows"},
     {"unreachable", "YouTube did not answer"}}};

Cause causeOfRefusal(int status, const Json& answer) {
  const Json& errors = listAt(answer, {"error", "errors"});
  const std::string reason = errors.empty() ? "" : textOf(dig(errors[0], {"reason"}));
  if (status == 429 || reason.ends_with("Exceeded")) return Cause::kRateLimit;
  if (reason == "commentsDisabled") return Cause::kCommentsOff;
  return reason == "videoNotFound" ? Cause::kUnavailable : Cause::kRefused;
}

}  // namespace

FetchError::FetchError(Cause cause)
    : Error(ErrorCode::kBadInput, kCauses.at(static_cast<std::size_t>(cause)).message), cause_(cause) {}

std::string_view FetchError::name() const { return kCauses.at(static_cast<std::size_t>(cause_)).name; }

Json openAnswer(int status, std::string_view body) {
  if (status == 0) throw FetchError(Cause::kUnreachable);
  Json answer;
  try {
    answer = parseJson(body);
  } catch (const Error&) {
    if (body.find("captcha") != std::string_view::npos) throw FetchError(Cause::kBotCheck);
    if (body.find("consent.youtube.com") != std::string_view::npos) throw FetchError(Cause::kConsent);
  }
  if (status != 200 || answer.contains("error")) throw FetchError(causeOfRefusal(status, answer));
  if (!answer.is_object()) throw FetchError(Cause::kUnexpected);
  return answer;
}

const Json& dig(const Json& json, std::initializer_list<const char*> path) {
  static const Json kNull;
  const Json* value = &json;
  for (const char* key : path) {
    const auto found = value->find(key);
    if (found == value->end()) return kNull;
    value = &*found;
  }
  return *value;
}

const Json& listAt(const Json& json, std::initializer_list<const char*> path) {
  static const Json kEmpty = Json::array();
  const Json& value = dig(json, path);
  return value.is_array() ? value : kEmpty;
}

std::string textOf(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (!json.is_object()) return "";
  std::string text = textOf(dig(json, {"simpleText"})) + textOf(dig(json, {"content"}));
  for (const Json& run : listAt(json, {"runs"})) text += textOf(dig(run, {"text"}));
  return text;
}

std::vector<std::string> textsOf(const Json& list) {
  std::vector<std::string> texts;
  for (const Json& item : list) texts.push_back(textOf(item));
  return texts;
}

std::optional<double> countOf(const Json& json) {
  if (json.is_number()) return std::max(json.get<double>(), 0.0);
  const std::string text = textOf(json).substr(0, 24);
  std::size_t position = text.find_first_of("0123456789");
  if (position == std::string::npos) return std::nullopt;
  double digits = 0;
  double fraction = 1;
  bool pastSeparator = false;
  for (; position < text.size() && std::string_view("0123456789.,").find(text[position]) != std::string_view::npos;
       ++position) {
    if (text[position] < '0') {
      pastSeparator = true;
    } else {
      digits = (digits * 10) + (text[position] - '0');
      if (pastSeparator) fraction *= 10;
    }
  }
  // Without a multiplier, a point or a comma can only be grouping thousands.
  const std::size_t multiplier =
      position < text.size() ? std::string_view("kKmMbB").find(text[position]) : std::string_view::npos;
  return multiplier == std::string_view::npos ? digits
                                              : digits * std::array{1e3, 1e6, 1e9}.at(multiplier / 2) / fraction;
}

}  // namespace unbait
