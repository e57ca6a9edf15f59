#include "protocol/engine.h"

#include "blocking/profile_format.h"
#include "blocking/sites.h"
#include "headline/reasons.h"
#include "protocol/replies.h"
#include "video/grounds.h"

namespace unbait {
namespace {

constexpr std::array kPageStates = {"on", "paused", "turnedOff", "notChosen", "sensitive", "privateHost", "password"};

HeadLogits readLogits(const Json& list) {
  if (list.size() != kHeads || !std::ranges::all_of(list, [](const Json& value) { return value.is_number(); })) {
    throw Error(ErrorCode::kBadInput, "\"logits\" must be four numbers");
  }
  return list.get<HeadLogits>();
}

}  // namespace

std::string refusal(const Error& error) { return serialised({{"error", describe(error)}}); }

std::string Engine::handle(std::string_view request) {
  try {
    if (request.size() > kMaxRecordBytes) throw Error(ErrorCode::kTooLarge, "the request is over the limit of 32 MB");
    return serialised(dispatch(parseJson(request)));
  } catch (const Error& error) {
    return refusal(error);
  }
}

Json Engine::dispatch(const Json& request) {
  const std::string type = textMember(request, "type");
  if (type == "explain") return explain(request);
  if (type == "pieces") return model(pieces_, "second-stage").encode(readHeadline(textMember(request, "text")));
  if (type == "collect") return collections_.collect(request);
  if (type == "budget") return spendBudget(request);
  if (type == "picture") return checkPicture(request);
  if (type == "viewers") {
    const Video video = readVideo(objectMember(request, "video"));
    return writeViewersVerdict(model(viewers_, "comments").judge(video, std::nullopt));
  }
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

Engine::Details Engine::readDetails(const Json& json) {
  Details details{.kind = choiceMember(json, "kind", kKindNames, Kind::kHeadline),
                  .source = {.site = textMember(json, "site"),
                             .video = textMember(json, "video"),
                             .sought = flagMember(json, "sought")},
                  .mayWait = !flagMember(json, "now"),
                  .convicted = flagMember(json, "convicted")};
  for (const Json& channel : listMember(json, "channels")) details.source.channels.push_back(readChannel(channel));
  if (json.contains("logits")) details.logits = readLogits(listMember(json, "logits"));
  if (json.contains("thumbnail")) details.cues.thumbnail = static_cast<float>(numberMember(json, "thumbnail"));
  if (json.contains("baitRadar")) details.cues.baitRadar = static_cast<float>(numberMember(json, "baitRadar"));
  return details;
}

Engine::Assessment Engine::assess(const Text& text, const Details& details) {
  const Settings& settings = profile_.settings;
  const auto estimate = scorer().estimate(text, details.kind);
  std::optional<float> logit = estimate ? std::optional(estimate->logit) : std::nullopt;
  if (estimate && estimate->doubtful && settings.secondStage) {
    if (details.logits) {
      logit = scorer().settle(text, details.kind, *estimate, *details.logits);
    } else if (details.mayWait) {
      return {.verdict = {.flags = Verdict::kDoubtful}};
    }
  }

  const float threshold = scorer().threshold(details.kind, settings.sensitivity);
  const auto personal = preferences().corrected(text, details.source, logit);
  const bool convicted = details.convicted && !preferences().hasLabel(text, details.source);
  const Grounds grounds =
      groundsOf(personal, threshold, convicted, details.cues, [this] { return model(packaging_, "packaging"); });
  const bool hides = settings.mode == Mode::kHideBlocked || settings.mode == Mode::kHideAll;
  const Guess guess = hides ? preferences().decide(text, details.source, grounds.mayHide()) : Guess{};
  const std::uint32_t flags = (grounds.any() ? Verdict::kClickbait : 0U) |
                              (logit >= threshold ? Verdict::kClickbaitToAll : 0U) | (guess.hide ? Verdict::kHide : 0U);
  return {.verdict = {.score = personal ? sigmoid(*personal) : -1, .flags = flags},
          .because = guess.hide ? guess.because : nullptr};
}

std::vector<Verdict> Engine::judge(std::string_view batch) {
  const auto takeLine = [&batch] {
    const std::string_view line = batch.substr(0, batch.find('\n'));
    batch.remove_prefix(std::min(line.size() + 1, batch.size()));
    return line;
  };
  std::vector<Verdict> verdicts;
  Text text;
  Details details;
  while (!batch.empty()) {
    const std::string_view headline = takeLine();
    if (const std::string_view line = takeLine(); !line.empty()) details = readDetails(parseJson(line));
    if (headline.size() > kMaxHeadlineBytes) {
      verdicts.emplace_back();
    } else {
      text.assign(headline);
      verdicts.push_back(assess(text, details).verdict);
    }
  }
  return verdicts;
}

Json Engine::explain(const Json& request) {
  const std::string headline = textMember(request, "text");
  const Text text = readHeadline(headline);
  const Details details = readDetails(request);
  Json reply = {{"reasons", Json::array()}};
  if (scorer().estimate(text, details.kind)) {
    for (const auto& [kind, words] : findReasons(scorer(), headline, text, details.kind)) {
      reply["reasons"].push_back({{"kind", kind}, {"words", words}});
    }
  }
  const auto [verdict, because] = assess(text, details);
  if (because != nullptr) reply["because"] = writeEntry(*because);
  if (details.kind == Kind::kVideo) {
    Json& cues = reply["cues"] = Json::object();
    if (verdict.score >= 0) cues["title"] = verdict.score;
    if (details.cues.thumbnail) cues["thumbnail"] = sigmoid(*details.cues.thumbnail);
    if (details.cues.baitRadar) cues["baitRadar"] = sigmoid(*details.cues.baitRadar);
  }
  return reply;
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
