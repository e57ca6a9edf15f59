#include "io/line_reader.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "io/files.h"
#include "model/error.h"

namespace unbait {
namespace {

constexpr std::size_t kBlock = std::size_t{1} << 17;

[[noreturn]] void cannotRead(const std::string& name) {
  throw Error(ErrorCode::kBadInput, "cannot read " + name + ": " + std::generic_category().message(errno));
}

}  // namespace

LineReader::LineReader(const std::string& path, std::size_t limit)
    : name_(path.empty() || path == "-" ? "standard input" : path),
      descriptor_(name_ == path ? open(path.c_str(), O_RDONLY) : dup(STDIN_FILENO)),
      limit_(limit),
      buffer_(kBlock) {
  if (descriptor_ < 0) cannotRead(name_);
  if (path.ends_with(".gz")) gzip_ = gzdopen(dup(descriptor_), "rb");
}

LineReader::~LineReader() {
  gzclose(gzip_);
  close(descriptor_);
}

std::size_t LineReader::readInto(char* start, std::size_t size) {
  const ssize_t count = gzip_ != nullptr ? gzread(gzip_, start, size) : read(descriptor_, start, size);
  int fault = Z_OK;
  if (gzip_ != nullptr) gzerror(gzip_, &fault);
  if (fault != Z_OK) throw Error(ErrorCode::kBadInput, name_ + " is damaged or cut short");
  if (count < 0) cannotRead(name_);
  return count;
}

bool LineReader::drained() const {
  const std::string_view rest(buffer_.data() + begin_, end_ - begin_);
  // Blank lines are skipped, so they are nothing to go on with.
  if (rest.find('\n', rest.find_first_not_of(" \t\r\n")) != std::string_view::npos) return false;
  pollfd waiting{.fd = descriptor_, .events = POLLIN};
  return poll(&waiting, 1, 0) == 0;
}

bool LineReader::fill() {
  if (begin_ > 0) std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  if (end_ == buffer_.size()) buffer_.resize(buffer_.size() * 2);
  const std::size_t count = readInto(buffer_.data() + end_, std::min(kBlock, buffer_.size() - end_));
  end_ += count;
  if (number_ == 0) requireText({buffer_.data(), end_}, name_);
  return count > 0;
}

std::optional<LineReader::Line> LineReader::next() {
  bool tooLong = false;
  std::size_t searched = 0;
  for (bool more = true;; more = fill()) {
    if (afterCarriageReturn_ && begin_ < end_) {
      if (buffer_[begin_] == '\n') ++begin_;
      afterCarriageReturn_ = false;
    }
    const std::string_view rest(buffer_.data() + begin_, end_ - begin_);
    std::string_view text = rest.substr(0, rest.find('\n', searched));
    text = text.substr(0, text.find('\r', searched));

    const bool ended = text.size() < rest.size();
    if (ended || !more) {
      if (rest.empty() && !tooLong) return std::nullopt;
      afterCarriageReturn_ = ended && rest[text.size()] == '\r';
      begin_ += text.size() + (ended ? 1 : 0);
      if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
      tooLong = tooLong || text.size() > limit_;
      return Line{.text = tooLong ? std::string_view() : text, .number = ++number_, .tooLong = tooLong};
    }
    searched = rest.size();
    if (rest.size() > limit_) {
      tooLong = true;
      begin_ = end_;
      searched = 0;
    }
  }
}

}  // namespace unbait
