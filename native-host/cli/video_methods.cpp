#include "cli/video_methods.h"

#include "io/pictures.h"
#include "runtime/video_judge.h"

namespace unbait {
namespace {

VideoVerdict byEveryCue(const Video& video, const std::optional<Picture>& thumbnail, HeadlineVerdict title) {
  const Readings readings{.title = title.logit,
                          .titleReasons = std::move(title.reasons),
                          .ovcp = ovcpMargin(video),
                          .other = {.thumbnail = thumbnail ? std::optional(thumbnailLogit(*thumbnail)) : std::nullopt,
                                    .baitRadar = runBaitRadar(helpfulBaitRadarRow(video)).joined}};
  return fusedVerdict(video, readings, viewersJudge(), loadModel<PackagingJudge>("packaging"),
                      loadModel<HeadlineScorer>("headlines").threshold(Kind::kVideo, Sensitivity::kNormal));
}

VideoVerdict byBaitRadar(const Video& video, const std::optional<Picture>& thumbnail) {
  auto [cues, joined] = runBaitRadar(baitRadarRow(video, thumbnail));
  return paperVerdict(joined, std::move(cues));
}

}  // namespace

VideoVerdict VideoMethod::judge(const Video& video, const std::function<std::string()>& thumbnailFile) const {
  if (name_ == "ovcp") return ovcpVerdict(ovcpMargin(video));
  std::optional<Picture> thumbnail;
  std::string fault;
  try {
    if (const std::string file = thumbnailFile(); !file.empty() || !video.thumbnail.empty())
      thumbnail = decodePicture(file);
  } catch (const Error& error) {
    fault = error.what();
  }
  VideoVerdict verdict =
      name_ == "baitradar" ? byBaitRadar(video, thumbnail) : byEveryCue(video, thumbnail, judgeTitle_(video.title));
  if (!fault.empty()) verdict.reasons.push_back("The thumbnail was not read: " + fault);
  return verdict;
}

}  // namespace unbait
