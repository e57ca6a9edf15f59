#include "cli/video_report.h"

#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <cmath>
#include <format>
#include <numbers>

#include "runtime/video_judge.h"
#include "video/comment_graph.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxNodes = 1000;
constexpr std::size_t kMaxCommentBytes = 1000;

constexpr std::string_view kHead = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Unbait report</title>
<style>
:root { color-scheme: light dark; }
body { max-width: 760px; margin: 24px auto; padding: 0 16px; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
svg { display: block; width: 100%; max-width: 640px; margin: auto; }
line { stroke: #8884; stroke-width: 0.6; }
</style>
<h1>Unbait report</h1>
<p>The video is at the centre of each graph, and each dot is a comment joined to what it answers, clockwise from the top
in YouTube's order. Red is positive, blue negative and grey neutral; larger has more likes. Point at a dot to read it.</p>
)";

std::string escaped(const std::string& text) { return boost::property_tree::xml_parser::encode_char_entities(text); }

std::string graphOf(std::span<const Comment> comments) {
  const std::vector<int> answers = commentGraph(comments);
  const auto place = [&](int node) {
    if (node == kSource) return std::pair(0.0, 0.0);
    int depth = 0;
    for (int above = answers[node]; above != kSource && depth < 4; above = answers[above]) ++depth;
    // The tops of threads are staggered, so that neighbours do not hide each other.
    const double radius = depth == 0 ? 130 + (node % 5 * 14) : 205 + (depth * 22);
    const double angle = 2 * std::numbers::pi * node / static_cast<double>(comments.size());
    return std::pair(radius * std::sin(angle), -radius * std::cos(angle));
  };
  std::string lines;
  std::string dots;
  for (int node = 0; node < std::ssize(comments); ++node) {
    const auto [x, y] = place(node);
    const auto [toX, toY] = place(answers[node]);
    const Comment& comment = comments[node];
    const float polarity = ovcpFeatures().sentiment().polarity(Text(comment.text));
    lines += std::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)", x, y, toX, toY);
    dots += std::format(
        R"x(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="hsl({} {:.0f}% 55%)"><title>{:.0f} likes: {}</title></circle>)x",
        x, y, std::min(2.5 + (1.3 * std::log1p(comment.likes)), 16.0), polarity > 0 ? 5 : 215,
        100 * std::sqrt(std::abs(polarity)), comment.likes,
        escaped(std::string(startOf(comment.text, kMaxCommentBytes))));
  }
  return R"(<svg viewBox="-320 -320 640 640" role="img" aria-label="Comment graph">)" + lines +
         R"(<circle r="10" fill="#ffb224"/>)" + dots + "</svg>";
}

}  // namespace

void VideoReport::add(std::size_t position, const Video& video, const VideoVerdict& verdict) {
  const std::scoped_lock lock(mutex_);
  ++added_;
  if (sections_.size() == kMaxVideos && position > sections_.rbegin()->first) return;
  std::string& section = sections_[position];
  section = std::format("<h2>{}</h2>\n<p><b>{}</b>{}</p>\n<ul>", escaped(video.title.empty() ? video.id : video.title),
                        verdict.finding, verdict.score ? std::format(", score {:.2f}", *verdict.score) : "");
  for (const std::string& reason : verdict.reasons) section += "<li>" + escaped(reason) + "</li>";
  section += "</ul>\n";
  const std::size_t drawn = std::min(video.comments.size(), kMaxNodes);
  if (drawn > 0)
    section += graphOf(std::span(video.comments).first(drawn)) +
               std::format("\n<p>{} of {} comments.</p>\n", drawn, video.comments.size());
  if (sections_.size() > kMaxVideos) sections_.erase(std::prev(sections_.end()));
}

std::string VideoReport::html() const {
  std::string page(kHead);
  if (added_ > sections_.size()) page += std::format("<p>The first {} of {} videos.</p>\n", sections_.size(), added_);
  for (const auto& [position, section] : sections_) page += section;
  return page;
}

}  // namespace unbait
