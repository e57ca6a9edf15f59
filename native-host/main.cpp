#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "cli/block.h"
#include "cli/completion.h"
#include "cli/features.h"
#include "cli/headlines.h"
#include "cli/popularity.h"
#include "cli/setup.h"
#include "cli/videos.h"
#include "io/output.h"
#include "messaging/host.h"
#include "runtime/model_files.h"
#include "youtube/collector.h"

namespace {

constexpr int kUsageOrFatal = 2;
constexpr const char* kFileHelp = "The input; standard input if left out";

void addHeadlines(CLI::App& app, unbait::HeadlinesOptions& options, int& status) {
  auto* command = app.add_subcommand("headlines", "Say which headlines are clickbait, and why");
  command->add_option("FILE", options.path, kFileHelp);
  command->add_option("--column", options.column, "Read CSV or TSV, with the headlines in this column");
  command->add_option("--format", options.format, "By default a table on a terminal, and JSON Lines elsewhere")
      ->check(CLI::IsMember({"jsonl", "tsv", "csv"}));
  command->add_flag("--verbatim", options.verbatim, "In CSV output, leave cells that look like formulas as they are");
  command->add_option("--method", options.method, "Our model, or a paper's")
      ->check(CLI::IsMember({"default", "stop-clickbait", "semantic"}));
  command->add_option("--kind", options.kind, "What the lines are the titles of")
      ->check(CLI::IsMember({"headline", "video"}));
  command->add_option("--sensitivity", options.sensitivity, "How readily to call one clickbait")
      ->check(CLI::IsMember({"low", "normal", "high"}));
  command->add_flag("--fast", options.fast, "Use the first stage alone");
  command->add_option("--history", options.history, "Apply the reports in the extension's export");
  command->callback([&] { status = unbait::runHeadlines(options); });
}

void addBlock(CLI::App& app, unbait::BlockOptions& options, int& status) {
  auto* command = app.add_subcommand("block", "Say which clickbait a user would want hidden");
  command->add_option("FILE", options.path, kFileHelp);
  command->add_option("--history", options.history, "The extension's export, or JSON Lines of blocks and clicks")
      ->required();
  command->add_option("--method", options.method, "Ours, or one of the paper's")
      ->check(CLI::IsMember({"default", "pattern", "topic", "hybrid"}));
  command->callback([&] { status = unbait::runBlock(options); });
}

void addVideos(CLI::App& app, unbait::VideosOptions& options, int& status) {
  auto* command = app.add_subcommand("videos", "Judge YouTube videos by every cue at hand");
  command->add_option("INPUT", options.input, "JSON Lines, a yt-dlp .info.json, or an address or id to fetch");
  command->add_option("--method", options.method, "Ours, or a paper's")
      ->check(CLI::IsMember({"default", "ovcp", "baitradar"}));
  command->add_option("--report", options.report, "Also draw the comment graphs in this HTML file");
  command->add_flag("--record", options.record, "Print each video's record instead of its verdict");
  command->callback([&] { status = unbait::runVideos(options); });
}

void addPopularity(CLI::App& app, unbait::PopularityOptions& options, int& status) {
  auto* command = app.add_subcommand("popularity", "Predict the views, likes, comments and shares of videos");
  command->add_option("FILE", options.path, "A table of TikTok or YouTube videos; standard input if left out");
  command->add_option("--method", options.method, "Both models, or the table model alone")
      ->check(CLI::IsMember({"default", "table"}));
  command->add_option("--embeddings", options.embeddings, "Further embeddings, for a model trained with them");
  command->callback([&] { status = unbait::runPopularity(options); });
}

void addSetup(CLI::App& app, unbait::SetupOptions& options, int& status) {
  const auto add = [&](const char* name, const char* help, int (*action)(const unbait::SetupOptions&)) {
    auto* command = app.add_subcommand(name, help);
    command->add_option("--user-data-dir", options.userDataDir, "Only for the Chromium that uses this folder");
    command->add_option("--extension-id", options.extensionId, "The extension's id, as its options page shows it")
        ->check([](const std::string& id) {
          const bool valid = id.size() == 32 && id.find_first_not_of("abcdefghijklmnop") == std::string::npos;
          return valid ? "" : "an id is 32 letters from a to p";
        });
    command->add_option("--system", options.system, "Whose folders to use")
        ->check(CLI::IsMember({"linux", "macos", "windows"}));
    command->callback([&options, &status, action] { status = action(options); });
    return command;
  };
  add("install", "Register the host with each browser found", unbait::runInstall);
  add("uninstall", "Remove the host from every browser", unbait::runUninstall);
  // YouTube's first video, which is the likeliest to stay.
  add("doctor", "Say what is wrong and how to mend it", unbait::runDoctor)
      ->add_flag("--online{jNQXAC9IVRw}", options.onlineVideo, "Also fetch a video from YouTube; --online=ID names it");
}

void addCompletion(CLI::App& app, std::string& shell) {
  auto* command = app.add_subcommand("completion", "Print a shell's script for completing commands with Tab");
  command->add_option("SHELL", shell)->required()->check(CLI::IsMember({"bash", "zsh", "fish"}));
  command->callback([&] { unbait::print(unbait::completionScript(shell)); });
}

void addToGrammar(const CLI::App& command, const std::string& name, unbait::Grammar& grammar) {
  for (const CLI::Option* option : command.get_options()) {
    // As in "TEXT:{low,normal,high}".
    const std::string type = option->get_type_name();
    auto& choices = grammar[name][option->get_lnames().empty() ? "" : "--" + option->get_lnames()[0]];
    if (type.ends_with('}'))
      choices = CLI::detail::split(type.substr(0, type.size() - 1).substr(type.find('{') + 1), ',');
  }
  for (const CLI::App* inner : command.get_subcommands({})) addToGrammar(*inner, inner->get_name(), grammar);
}

int run(int argc, char** argv) {
  CLI::App app("Unbait finds clickbait, on your own computer.", "unbait");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);
  app.set_version_flag("--version", [] { return "unbait " UNBAIT_VERSION + unbait::describeModels(); });
  app.footer(
      "Examples:\n"
      "  echo \"You won't believe what happened next\" | unbait headlines\n"
      "  unbait headlines --column title --format csv news.csv > judged.csv\n"
      "  unbait block --history unbait-backup.json headlines.txt\n"
      "  unbait videos --report video.html https://youtu.be/jNQXAC9IVRw\n"
      "  unbait popularity videos.csv\n"
      "  unbait install && unbait doctor\n"
      "  source <(unbait completion bash)");
  app.get_formatter()->enable_footer_formatting(false);

  int status = 0;
  unbait::HeadlinesOptions headlines;
  addHeadlines(app, headlines, status);
  unbait::BlockOptions block;
  addBlock(app, block, status);
  unbait::VideosOptions videos;
  addVideos(app, videos, status);
  unbait::PopularityOptions popularity;
  addPopularity(app, popularity, status);
  unbait::SetupOptions setup;
  addSetup(app, setup, status);
  std::string shell;
  addCompletion(app, shell);

  std::string set;
  std::string path;
  auto* features = app.add_subcommand("features", "Print the core's features, for training");
  features->add_option("FILE", path, kFileHelp);
  features->add_option("--set", set, "Which features")->required()->check(CLI::IsMember(unbait::featureSets()));
  features->callback([&] { status = unbait::runFeatures(set, path); });

  if (const char* line = std::getenv("COMP_LINE");
      line != nullptr && argc == 2 && argv[1] == unbait::kCompleteArgument) {
    unbait::Grammar grammar;
    addToGrammar(app, "", grammar);
    unbait::print(unbait::completions(grammar, line));
    return 0;
  }

  // One id in 64 begins with a dash, and is no option.
  std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
  for (std::string& argument : arguments) {
    if (arguments.back() == "videos" && argument.starts_with('-') && unbait::videoIdIn(argument))
      argument.insert(0, "youtu.be/");
  }
  try {
    app.parse(std::move(arguments));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageOrFatal;
  }
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed pipe should end us quietly even if the parent ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  try {
    return unbait::startedByBrowser({argv, argv + argc}) ? unbait::runHost() : run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "unbait: " << unbait::printable(error.what()) << '\n';
    return kUsageOrFatal;
  }
}
