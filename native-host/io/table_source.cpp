#include "io/table_source.h"

#include <algorithm>
#include <boost/spirit/home/x3.hpp>

#include "model/error.h"
#include "text/tokenizer.h"

namespace unbait {
namespace {

namespace x3 = boost::spirit::x3;

constexpr std::size_t kMaxRowBytes = std::size_t{1} << 20;
constexpr int kMaxLinesAboveHeader = 20;

// RFC 4180. False if the row ends inside quotes. Tab-separated files often use no quoting, so there a stray
// quotation mark is just text.
bool splitRow(std::string_view row, char delimiter, std::vector<std::string>& cells) {
  const auto inQuotes = *(~x3::char_('"') | ('"' >> x3::char_('"')));
  const auto quoted = x3::rule<class Quoted, std::string>() = '"' >> inQuotes >> '"' >> &(x3::lit(delimiter) | x3::eoi);
  const auto unclosed = x3::eps(delimiter != '\t') >> '"' >> inQuotes >> x3::eoi;
  const auto plain = x3::rule<class Plain, std::string>() = !unclosed >> *~x3::char_(delimiter);
  cells.clear();
  const auto* position = row.begin();
  return x3::parse(position, row.end(), ((&quoted >> quoted) | plain) % delimiter >> x3::eoi, cells);
}

}  // namespace

TableSource::TableSource(const std::string& path, std::span<const std::string_view> columnNames, bool mayBeEmpty)
    : RecordSource(path, kMaxRowBytes, "1 MB"), mayBeEmpty_(mayBeEmpty) {
  Record record;
  std::string firstLine;
  for (int tried = 0; tried < kMaxLinesAboveHeader && RecordSource::next(record); ++tried) {
    if (tried == 0) firstLine = record.text.substr(0, 200);
    for (const char delimiter : {'\t', ';', ','}) {
      if (!splitRow(record.text, delimiter, header_) || (header_.size() == 1 && delimiter != ',')) continue;
      column_ = std::ranges::find_first_of(header_, columnNames, {}, foldName, foldName) - header_.begin();
      delimiter_ = delimiter;
      if (column_ < header_.size()) return;
    }
  }
  std::string names;
  for (const std::string_view name : columnNames) names.append(names.empty() ? "\"" : " or \"").append(name) += '"';
  throw Error(ErrorCode::kBadInput, "no column is named " + names + "; the first line is: " + firstLine);
}

void TableSource::readCells(Record& record) {
  while (record.error.empty() && !splitRow(record.text, delimiter_, record.cells)) {
    // Each line is tried alone, since splitting the whole row each time would be quadratic.
    for (bool closed = false; !closed && record.error.empty();) {
      const auto line = lines().next();
      if (!line || line->tooLong || record.text.size() > kMaxRowBytes) {
        record.error = "a quotation mark is not closed within the file, or within the limit of 1 MB";
        // What was swallowed is kept, as one cell.
        record.cells.push_back(record.text.substr(record.text.rfind(std::string{delimiter_, '"'}) + 1));
      } else {
        record.text.append("\n").append(line->text);
        std::vector<std::string> rest;
        closed = splitRow('"' + std::string(line->text), delimiter_, rest);
      }
    }
  }
}

bool TableSource::next(Record& record) {
  do {
    if (!RecordSource::next(record)) return false;
    record.cells.clear();
    readCells(record);
  } while (record.error.empty() && std::ranges::all_of(record.cells, isBlank));

  // A file of one column has no delimiters, so its commas are text.
  if (header_.size() == 1 && record.cells.size() > 1) record.cells = {record.text};
  while (record.cells.size() > header_.size() && isBlank(record.cells.back())) record.cells.pop_back();
  if (record.error.empty() && record.cells.size() > header_.size()) {
    record.error = "the row has " + std::to_string(record.cells.size()) + " cells and the header " +
                   std::to_string(header_.size()) + "; quote cells that hold the delimiter";
    // Nothing is lost: the surplus joins the last cell.
    for (std::size_t index = header_.size(); index < record.cells.size(); ++index) {
      record.cells[header_.size() - 1] += delimiter_ + record.cells[index];
    }
  }
  record.cells.resize(header_.size());
  record.text = record.cells[column_];
  if (record.error.empty() && !mayBeEmpty_ && isBlank(record.text))
    record.error = "the cell under \"" + header_[column_] + "\" is empty";
  return true;
}

}  // namespace unbait
