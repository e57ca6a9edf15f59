#include "protocol/video_requests.h"

#include "video/picture.h"
#include "youtube/budget.h"

namespace unbait {

Json Collections::collect(const Json& request) {
  const std::string id = textMember(request, "id");
  if (!request.contains("status")) {
    const bool forHost = flagMember(request, "forHost");
    const Collector::Plan plan{
        .replyThreads = forHost ? 2 : 0, .transcript = forHost, .now = numberMember(request, "now")};
    underWay_.insert_or_assign(id, Collector(id, plan));
  }
  auto entry = underWay_.extract(id);
  if (entry.empty()) throw Error(ErrorCode::kBadInput, "that video is not being collected");
  Collector& collector = entry.mapped();
  if (request.contains("status"))
    collector.receive(static_cast<int>(std::clamp(numberMember(request, "status"), 0.0, 999.0)),
                      textMember(request, "body"));

  if (const auto next = collector.next()) {
    underWay_.insert(std::move(entry));
    return {{"request", {{"url", next->url}, {"body", next->body}}}};
  }
  Json reply = Json::object();
  if (const auto& video = collector.video()) reply["video"] = writeVideo(*video);
  if (const auto& failure = collector.failure())
    reply.update({{"failure", failure->name()}, {"rest", failure->demandsRest()}});
  return reply;
}

Json spendBudget(const Json& request) {
  const Json& stored = objectMember(request, "budget");
  const double now = numberMember(request, "now");
  const std::string use = textMember(request, "on");
  FetchBudget budget{.restedAt = use == "rest" ? now : numberMember(stored, "restedAt", -FetchBudget::kHour),
                     .pictures = numberMember(stored, "pictures"),
                     .picturesSince = numberMember(stored, "picturesSince", -FetchBudget::kHour)};
  for (const Json& time : listMember(stored, "spent"))
    budget.spent.push_back(time.is_number() ? time.get<double>() : now);
  const auto answer = static_cast<std::size_t>(use == "picture" ? budget.takePicture(now) : budget.take(now));
  return {{"answer", std::array{"granted", "budgetSpent", "resting"}.at(answer)},
          {"budget",
           {{"spent", budget.spent},
            {"restedAt", budget.restedAt},
            {"pictures", budget.pictures},
            {"picturesSince", budget.picturesSince}}}};
}

Json checkPicture(const Json& request) {
  const auto side = [&](const char* name) {
    return static_cast<std::size_t>(std::clamp(numberMember(request, name), 0.0, 1e9));
  };
  return {{"bytes", PictureSize{side("width"), side("height")}.bytes()}};
}

}  // namespace unbait
