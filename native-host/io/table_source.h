#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/records.h"

namespace unbait {

// The rows of a CSV or TSV file; each record's text is the cell in the column with one of the given names. The header
// is the first line that names that column, in any letter case, between tabs, commas or semicolons.
class TableSource : public RecordSource {
 public:
  TableSource(const std::string& path, std::span<const std::string_view> columnNames, bool mayBeEmpty = false);

  bool next(Record& record) override;
  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }

 private:
  void readCells(Record& record);

  std::vector<std::string> header_;
  bool mayBeEmpty_;
  char delimiter_ = ',';
  std::size_t column_ = 0;
};

}  // namespace unbait
