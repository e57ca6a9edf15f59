#include "cli/completion.h"

#include <ranges>

namespace unbait {
namespace {

std::vector<std::string> candidates(const Grammar& grammar, const std::vector<std::string>& words) {
  const auto command = grammar.find(words.size() > 2 ? words[1] : "");
  if (command == grammar.end()) return {};
  const auto& options = command->second;
  const auto keysOf = [](const auto& map) {
    return std::vector(std::views::keys(map).begin(), std::views::keys(map).end());
  };
  if (words.back().starts_with('-')) return keysOf(options);
  if (words.size() == 2) return keysOf(grammar);
  const auto option = options.find(words.size() == 3 ? "" : words[words.size() - 2]);
  return option == options.end() ? std::vector<std::string>() : option->second;
}

}  // namespace

std::string completionScript(const std::string& shell) {
  if (shell == "fish") return "complete -c unbait -a '(COMP_LINE=(commandline -cp) unbait --complete)'\n";
  if (shell == "zsh") {
    return R"(_unbait() { compadd -- $(COMP_LINE="unbait ${words[2,CURRENT]}" "${(Q)${~words[1]}}" --complete) || _files; }
compdef _unbait unbait
)";
  }
  return R"(_unbait() { COMPREPLY=($(COMP_LINE="unbait ${COMP_WORDS[*]:1:COMP_CWORD}" "${1/#\~/$HOME}" --complete)); }
complete -o default -F _unbait unbait
)";
}

std::string completions(const Grammar& grammar, std::string_view line) {
  std::vector<std::string> words;
  for (const auto word : std::views::split(line, ' ')) words.emplace_back(word.begin(), word.end());
  if (words.size() < 2) return "";
  std::string lines;
  for (const std::string& word : candidates(grammar, words)) {
    if (!word.empty() && word.starts_with(words.back())) lines += word + '\n';
  }
  return lines;
}

}  // namespace unbait
