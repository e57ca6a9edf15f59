#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "cli/block.h"
#include "cli/features.h"
#include "cli/headlines.h"
#include "io/output.h"
#include "runtime/model_files.h"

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

int run(int argc, char** argv) {
  CLI::App app("Unbait finds clickbait, on your own computer.", "unbait");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(1);
  app.set_version_flag("--version", [] { return "unbait " UNBAIT_VERSION + unbait::describeModels(); });
  app.footer(
      "Examples:\n"
      "  echo \"You won't believe what happened next\" | unbait headlines\n"
      "  unbait headlines --column title --format csv news.csv > judged.csv\n"
      "  unbait block --history unbait-backup.json headlines.txt");
  app.get_formatter()->enable_footer_formatting(false);

  int status = 0;
  unbait::HeadlinesOptions headlines;
  addHeadlines(app, headlines, status);
  unbait::BlockOptions block;
  addBlock(app, block, status);

  std::string set;
  std::string path;
  auto* features = app.add_subcommand("features", "Print the core's features, for training");
  features->add_option("FILE", path, kFileHelp);
  features->add_option("--set", set, "Which features")->required()->check(CLI::IsMember(unbait::featureSets()));
  features->callback([&] { status = unbait::runFeatures(set, path); });

  try {
    app.parse(argc, argv);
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
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "unbait: " << unbait::printable(error.what()) << '\n';
    return kUsageOrFatal;
  }
}
