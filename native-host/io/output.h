#pragma once

#include <cstdio>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "io/records.h"

namespace unbait {

using OrderedJson = nlohmann::ordered_json;

bool isTerminal(std::FILE* stream);
// In any format, a terminal gets no control character but line ends and tabs.
void print(std::string_view text);
// Throws Error if anything printed was lost, as on a full disk.
void flushOutput();

// A score from 0 to 1, to four decimals.
void appendScore(std::string& out, float score);
double rounded(float score);
void appendJsonLine(std::string& out, const OrderedJson& value);
void writeJsonError(const Record& record, const std::string& message, std::string& out);
void writeTableError(const Record& record, const std::string& message, std::string& out);

// Unless `verbatim`, a cell that a spreadsheet would run as a formula gets an apostrophe in front.
void appendCsvCell(std::string& out, std::string_view cell, char delimiter, bool verbatim);

// With control characters blanked, so that the text cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace unbait
