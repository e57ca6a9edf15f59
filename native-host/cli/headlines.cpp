#include "cli/headlines.h"

#include <memory>

#include "cli/headline_methods.h"
#include "io/output.h"
#include "io/table_source.h"
#include "model/json.h"

namespace unbait {
namespace {

constexpr std::string_view kNoVerdict = "not English";

std::string sentences(const HeadlineVerdict& verdict) {
  std::string joined;
  for (const Reason& reason : verdict.reasons) joined += (joined.empty() ? "" : "; ") + reason.sentence();
  return joined;
}

RecordHandler jsonLines(const HeadlineMethod& method) {
  const auto write = [&method](const Record& record, std::string& out) {
    const HeadlineVerdict verdict = method(record.text);
    out.append("{\"text\":").append(Json(record.text).dump());
    if (!verdict.logit) {
      out.append(R"(,"score":null,"clickbait":null,"reasons":[],"note":")").append(kNoVerdict).append("\"}\n");
      return;
    }
    appendScore(out.append(",\"score\":"), sigmoid(*verdict.logit));
    Json reasons = Json::array();
    for (const Reason& reason : verdict.reasons) reasons.push_back(reason.sentence());
    out.append(verdict.clickbait ? ",\"clickbait\":true" : ",\"clickbait\":false");
    out.append(",\"reasons\":").append(reasons.empty() ? "[]" : reasons.dump()).append("}\n");
  };
  return {.write = write, .writeError = writeJsonError};
}

RecordHandler tabSeparated(const HeadlineMethod& method) {
  const auto write = [&method](const Record& record, std::string& out) {
    const HeadlineVerdict verdict = method(record.text);
    if (!verdict.logit) {
      out += "null\tnull\n";
      return;
    }
    appendScore(out, sigmoid(*verdict.logit));
    out += verdict.clickbait ? "\ttrue\n" : "\tfalse\n";
  };
  return {.write = write, .writeError = writeTableError};
}

RecordHandler readableTable(const HeadlineMethod& method) {
  print("SCORE   VERDICT      HEADLINE\n");
  const auto write = [&method](const Record& record, std::string& out) {
    const HeadlineVerdict verdict = method(record.text);
    if (verdict.logit) {
      appendScore(out, sigmoid(*verdict.logit));
      out += verdict.clickbait ? "  clickbait    " : "  fine         ";
    } else {
      out.append("        ").append(kNoVerdict).append("  ");
    }
    out += printable(record.text) + '\n';
    for (const Reason& reason : verdict.reasons) out += std::string(23, ' ') + printable(reason.sentence()) + '\n';
  };
  return {.write = write, .writeError = writeTableError};
}

// The input's rows, with the verdict's columns added.
RecordHandler commaSeparated(const HeadlineMethod& method, const TableSource* table, bool verbatim) {
  const char delimiter = table != nullptr && table->delimiter() == ';' ? ';' : ',';
  const auto appendRow = [=](std::string& out, std::span<const std::string> own,
                             std::initializer_list<std::string_view> added) {
    for (const std::string& cell : own) {
      appendCsvCell(out, cell, delimiter, verbatim);
      out += delimiter;
    }
    for (const std::string_view cell : added) {
      appendCsvCell(out, cell, delimiter, false);
      out += delimiter;
    }
    out.back() = '\n';
  };
  const auto cellsOf = [table](const Record& record) {
    return table != nullptr ? std::span(record.cells) : std::span(&record.text, 1);
  };

  const std::vector<std::string> header = table != nullptr ? table->header() : std::vector<std::string>{"text"};
  // Labelled sets often have a "clickbait" or a "score" of their own.
  const auto unused = [&header](std::string name) {
    while (std::ranges::find(header, name) != header.end()) name.insert(0, "unbait_");
    return name;
  };
  std::string firstLine;
  appendRow(firstLine, header, {unused("score"), unused("clickbait"), unused("reasons"), unused("error")});
  print(firstLine);

  const auto write = [=, &method](const Record& record, std::string& out) {
    const HeadlineVerdict verdict = method(record.text);
    if (!verdict.logit) {
      appendRow(out, cellsOf(record), {"", "", kNoVerdict, ""});
      return;
    }
    std::string score;
    appendScore(score, sigmoid(*verdict.logit));
    appendRow(out, cellsOf(record), {score, verdict.clickbait ? "true" : "false", sentences(verdict), ""});
  };
  const auto writeError = [=](const Record& record, const std::string& message, std::string& out) {
    appendRow(out, cellsOf(record), {"", "", "", message});
  };
  return {.write = write, .writeError = writeError};
}

}  // namespace

int runHeadlines(const HeadlinesOptions& options) {
  if (options.column.empty() && (options.path.ends_with(".csv") || options.path.ends_with(".tsv"))) {
    throw Error(ErrorCode::kBadInput, options.path + " is a table; name the headlines' column with --column");
  }
  const std::unique_ptr<RecordSource> source =
      options.column.empty()
          ? headlineSource(options.path)
          : std::make_unique<TableSource>(options.path, std::array<std::string_view, 1>{options.column});
  const HeadlineMethod method = makeHeadlineMethod(options, options.format != "tsv");
  if (options.format == "tsv") return processRecords(*source, tabSeparated(method));
  if (options.format == "csv") {
    return processRecords(*source,
                          commaSeparated(method, dynamic_cast<const TableSource*>(source.get()), options.verbatim));
  }
  return processRecords(*source,
                        options.format.empty() && isTerminal(stdout) ? readableTable(method) : jsonLines(method));
}

std::unique_ptr<RecordSource> headlineSource(const std::string& path) {
  return std::make_unique<RecordSource>(path, kMaxHeadlineBytes, "4 KB for a headline");
}

}  // namespace unbait
