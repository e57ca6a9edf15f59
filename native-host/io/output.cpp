#include "io/output.h"

#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <system_error>

#include "model/error.h"

namespace unbait {
namespace {

bool readsAsFormula(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of(" \t\r\n"), cell.size()));
  if (cell.starts_with('=') || cell.starts_with('@')) return true;
  const bool isSigned = cell.starts_with('+') || cell.starts_with('-');
  return isSigned && cell.find_first_not_of("0123456789.,eE+-% ") != std::string_view::npos;
}

std::string withoutControls(std::string_view text, std::string_view kept) {
  std::string result;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    const bool c1 = byte == 0xC2 && index + 1 < text.size() && static_cast<unsigned char>(text[index + 1]) < 0xA0;
    if (c1) ++index;
    const bool control = c1 || byte < ' ' || byte == 0x7F;
    result += control && kept.find(text[index]) == std::string_view::npos ? ' ' : text[index];
  }
  return result;
}

}  // namespace

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void print(std::string_view text) {
  static const bool kToTerminal = isTerminal(stdout);
  const std::string safe = kToTerminal ? withoutControls(text, "\n\t") : "";
  if (kToTerminal) text = safe;
  std::fwrite(text.data(), 1, text.size(), stdout);
}

void flushOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Error(ErrorCode::kBadInput, "cannot write the results: " + std::generic_category().message(errno));
  }
}

void appendScore(std::string& out, float score) {
  const auto units = static_cast<int>(std::lround(score * 1e4));
  out += units == 10000 ? "1." : "0.";
  for (const int place : {1000, 100, 10, 1}) out += static_cast<char>('0' + (units / place % 10));
}

double rounded(float score) { return std::round(score * 1e4) / 1e4; }

void appendJsonLine(std::string& out, const OrderedJson& value) {
  out += value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
  out += '\n';
}

void writeJsonError(const Record& record, const std::string& message, std::string& out) {
  appendJsonLine(out, {{"error", message}, {"line", record.line}});
}

void writeTableError(const Record& /*record*/, const std::string& message, std::string& out) {
  out += "error\t" + printable(message) + '\n';
}

void appendCsvCell(std::string& out, std::string_view cell, char delimiter, bool verbatim) {
  const bool quoted =
      cell.find_first_of(",;\"\r\n") != std::string_view::npos || cell.find(delimiter) != std::string_view::npos;
  if (quoted) out += '"';
  if (!verbatim && readsAsFormula(cell)) out += '\'';
  for (const char byte : cell) out.append(byte == '"' ? 2 : 1, byte);
  if (quoted) out += '"';
}

std::string printable(std::string_view text) { return withoutControls(text, ""); }

}  // namespace unbait
