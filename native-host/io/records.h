#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "io/line_reader.h"

namespace unbait {

struct Record {
  std::size_t line = 0;
  std::string text;
  std::vector<std::string> cells;  // For a row of a table.
  std::string error;               // Why it could not be read, if so.
};

class RecordSource {
 public:
  // `limitName` completes "the line is over the limit of".
  RecordSource(const std::string& path, std::size_t limit, std::string limitName)
      : lines_(path, limit), limitName_(std::move(limitName)) {}
  virtual ~RecordSource() = default;

  // Overwrites the record with the next line that is not blank; false at the end.
  virtual bool next(Record& record);
  [[nodiscard]] bool drained() const { return lines_.drained(); }

 protected:
  LineReader& lines() { return lines_; }
  [[nodiscard]] std::string overLimit() const { return "the line is over the limit of " + limitName_; }

 private:
  LineReader lines_;
  std::string limitName_;
};

// Both append whole lines to `out`, and are called from several threads. A `write` that throws Error must not have
// appended anything.
struct RecordHandler {
  std::function<void(const Record& record, std::string& out)> write;
  std::function<void(const Record& record, const std::string& message, std::string& out)> writeError;
};

// Handles every record on all cores and prints the results in order. Returns the exit status.
int processRecords(RecordSource& source, const RecordHandler& handler);

}  // namespace unbait
