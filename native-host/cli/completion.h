#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace unbait {

// For each command, each option and its choices. The program's own options are under "", and so are the choices for
// a command's argument.
using Grammar = std::map<std::string, std::map<std::string, std::vector<std::string>>>;

// The scripts call the program with this argument, and the line so far in COMP_LINE.
inline constexpr std::string_view kCompleteArgument = "--complete";

std::string completionScript(const std::string& shell);

// The words that could end the line, one a line. With none, the shell offers files.
std::string completions(const Grammar& grammar, std::string_view line);

}  // namespace unbait
