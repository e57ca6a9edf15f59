#include "protocol/engine.h"

#include "blocking/profile_format.h"
#include "blocking/sites.h"
#include "headline/reasons.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxRequestBytes = std::size_t{32} << 20;
constexpr std::array kErrorCodes = {"bad_input",    "too_large",  "bad_weights",
                                    "newer_format", "store_full", "needs_weights"};
constexpr std::array kPageStates = {"on", "paused", "turnedOff", "notChosen", "sensitive", "privateHost", "password"};

Json refusal(const Error& error) {
  return {{"error", {{"code", kErrorCodes.at(static_cast<std::size_t>(error.code()))}, {"message", error.what()}}}};
}

Source readSource(const Json& item) {
  Source source{
      .site = textMember(item, "site"), .video = textMember(item, "video"), .sought = flagMember(item, "sought")};
  for (const Json& channel : listMember(item, "channels")) source.channels.push_back(readChannel(channel));
  return source;
}

HeadLogits readLogits(const Json& list) {
  if (list.size() != kHeads ||
      !std::all_of(list.begin(), list.end(), [](const Json& value) { return value.is_number(); })) {
    throw Error(ErrorCode::kBadInput, "\"logits\" must be four numbers");
  }
  return list.get<HeadLogits>();
}

}  // namespace

std::string Engine::handle(std::string_view request) {
  Json reply;
  try {
    if (request.size() > kMaxRequestBytes) throw Error(ErrorCode::kTooLarge, "the request is over the limit of 32 MB");
    reply = dispatch(parseJson(request));
  } catch (const Error& error) {
    reply = refusal(error);
  }
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json Engine::dispatch(const Json& request) {
  const std::string type = textMember(request, "type");
  if (type == "judge") return judge(request);
  if (type == "page") return page(request);
  if (type == "change") return change(request);
  if (type == "entries") return listEntries();
  if (type == "export") return {{"profile", writeProfile(profile_)}, {"reports", writeReports(profile_)}};
  if (type == "topic") return {{"topic", traits().topicName(traits().read(readHeadline(textMember(request, "text"))))}};
  if (type == "host") return {{"private", isPrivateHost(textMember(request, "host"))}};
  if (type == "load") {
    adopt(readProfile(textMember(request, "profile")));
  } else if (type == "commit" && staged_) {
    adopt(std::move(*staged_));
  } else if (type != "settings") {
    throw Error(ErrorCode::kBadInput, "unknown request, or nothing to commit");
  }
  return writeSettings(profile_.settings);
}

void Engine::adopt(Profile profile) {
  preferences_.reset();
  profile_ = std::move(profile);
  staged_.reset();
}

const Preferences& Engine::preferences() {
  if (!preferences_) preferences_.emplace(profile_, scorer(), [this]() -> const TraitReader& { return traits(); });
  return *preferences_;
}

Json Engine::judge(const Json& request) {
  const bool mayWait = !flagMember(request, "fast");
  Json verdicts = Json::array();
  Text text;
  for (const Json& item : listMember(request, "items")) {
    try {
      verdicts.push_back(judgeItem(item, text, mayWait));
    } catch (const Error& error) {
      if (error.code() != ErrorCode::kBadInput && error.code() != ErrorCode::kTooLarge) throw;
      verdicts.push_back(refusal(error));
    }
  }
  return verdicts;
}

Json Engine::judgeItem(const Json& item, Text& text, bool mayWait) {
  const std::string headline = textMember(item, "text");
  readHeadline(headline, text);
  const Kind kind = choiceMember(item, "kind", kKindNames, Kind::kHeadline);
  const Source source = readSource(item);
  const Settings& settings = profile_.settings;

  const auto estimate = scorer().estimate(text, kind);
  std::optional<float> logit = estimate ? std::optional(estimate->logit) : std::nullopt;
  const bool doubtful = estimate && estimate->doubtful && settings.secondStage;
  if (doubtful && item.contains("logits")) {
    logit = scorer().settle(text, kind, *estimate, readLogits(listMember(item, "logits")));
  } else if (doubtful && mayWait) {
    if (!flagMember(item, "wantsPieces")) return {{"doubtful", true}};
    return {{"doubtful", true}, {"pieces", model(pieces_, "second-stage").encode(text)}};
  }

  const float threshold = scorer().threshold(kind, settings.sensitivity);
  const auto personal = preferences().corrected(text, source, logit);
  const bool clickbait = personal >= threshold;
  Json verdict = {{"score", personal ? Json(sigmoid(*personal)) : Json()}};
  if (clickbait) verdict["clickbait"] = true;
  if (logit >= threshold) verdict["clickbaitToAll"] = true;
  if (flagMember(item, "wantsReasons") && estimate) {
    verdict["reasons"] = Json::array();
    for (const auto& [reasonKind, words] : findReasons(scorer(), headline, text, kind)) {
      verdict["reasons"].push_back({{"kind", reasonKind}, {"words", words}});
    }
  }
  if (settings.mode == Mode::kHideBlocked || settings.mode == Mode::kHideAll) {
    const Guess guess = preferences().decide(text, source, clickbait);
    if (guess.hide) verdict["hide"] = true;
    if (guess.hide && guess.because != nullptr && flagMember(item, "wantsReasons"))
      verdict["because"] = writeEntry(*guess.because);
  }
  return verdict;
}

Json Engine::page(const Json& request) const {
  std::vector<Page> frames;
  for (const Json& frame : listMember(request, "frames")) {
    frames.push_back({.host = textMember(frame, "host"), .path = textMember(frame, "path")});
  }
  if (frames.empty()) throw Error(ErrorCode::kBadInput, "\"frames\" is missing");
  const PageState state = pageState(profile_, frames, flagMember(request, "showsPassword"));
  return {{"state", kPageStates.at(static_cast<std::size_t>(state))}, {"site", siteOf(frames[0].host)}};
}

Json Engine::change(const Json& request) {
  staged_.reset();
  Profile next = flagMember(request, "erase") ? Profile() : profile_;
  Patch undo;
  if (request.contains("record")) {
    Entry entry = readEntry(objectMember(request, "record"));
    if (entry.action != Action::kClick || next.settings.learnFromClicks) undo = next.record(std::move(entry));
  } else if (request.contains("patch")) {
    undo = next.apply(readPatch(objectMember(request, "patch")));
  } else if (request.contains("import")) {
    next.merge(readProfile(textMember(request, "import")));
  }
  next.settings = readSettings(objectMember(request, "settings"), next.settings);
  Json reply = {{"profile", writeProfile(next)}, {"undo", writePatch(undo)}};
  staged_ = std::move(next);
  return reply;
}

Json Engine::listEntries() const {
  Json entries = Json::array();
  for (const Entry* entry : profile_.newestFirst()) {
    entries.push_back(writeEntry(*entry));
    entries.back()["subject"] = entry->subject();
  }
  return entries;
}

}  // namespace unbait
