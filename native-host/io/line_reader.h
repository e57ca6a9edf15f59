#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct gzFile_s;  // NOLINT(readability-identifier-naming)

namespace unbait {

// Streams the lines of a file, or of standard input, in constant memory. Takes LF, CRLF and CR, and drops a BOM.
class LineReader {
 public:
  struct Line {
    std::string_view text;  // Valid until the next call.
    std::size_t number;
    bool tooLong;  // Then `text` is empty.
  };

  // An empty path, or "-", is standard input, and one that ends in ".gz" is unpacked. Throws Error if the file cannot
  // be read.
  LineReader(const std::string& path, std::size_t limit);
  ~LineReader();
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  std::optional<Line> next();

  // Whether next() might have to wait for a slow writer.
  [[nodiscard]] bool drained() const;

 private:
  bool fill();
  std::size_t readInto(char* start, std::size_t size);

  std::string name_;
  int descriptor_;
  gzFile_s* gzip_ = nullptr;
  std::size_t limit_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t number_ = 0;
  bool afterCarriageReturn_ = false;
};

inline bool isBlank(std::string_view text) { return text.find_first_not_of(" \t") == std::string_view::npos; }

}  // namespace unbait
