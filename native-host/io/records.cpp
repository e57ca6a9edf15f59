#include "io/records.h"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <future>
#include <span>
#include <thread>

#include "io/output.h"
#include "model/error.h"

namespace unbait {
namespace {

constexpr std::size_t kBatchRecords = 4096;
constexpr std::size_t kBatchBytes = std::size_t{8} << 20;
constexpr std::size_t kSlicesPerBatch = 32;

bool handle(const RecordHandler& handler, const Record& record, std::string& out) {
  std::string cause = record.error;
  try {
    if (cause.empty()) handler.write(record, out);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::kBadWeights) throw;
    cause = error.what();
  }
  if (!cause.empty()) handler.writeError(record, "line " + std::to_string(record.line) + ": " + cause, out);
  return cause.empty();
}

// Returns whether every record was good.
bool handleBatch(const RecordHandler& handler, std::span<const Record> batch) {
  static const std::size_t kCores = std::thread::hardware_concurrency();
  std::vector<std::string> slices(std::min(batch.size(), kSlicesPerBatch));
  std::atomic<std::size_t> nextSlice = 0;
  std::atomic<bool> allGood = true;
  const auto work = [&] {
    for (std::size_t slice = nextSlice++; slice < slices.size(); slice = nextSlice++) {
      std::string out;
      const std::size_t end = (slice + 1) * batch.size() / slices.size();
      for (std::size_t index = slice * batch.size() / slices.size(); index < end; ++index) {
        if (!handle(handler, batch[index], out)) allGood = false;
      }
      slices[slice] = std::move(out);
    }
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min(kCores, slices.size())) helpers.push_back(std::async(std::launch::async, work));
  work();
  for (auto& helper : helpers) helper.get();
  for (const std::string& slice : slices) print(slice);
  flushOutput();
  return allGood;
}

// Counts records on the terminal while the results go elsewhere.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_) std::fputs("\r\033[K", stderr);
  }

  void add(std::size_t records) {
    done_ += records;
    shown_ = wanted_ && std::chrono::steady_clock::now() - start_ > std::chrono::seconds(1);
    if (shown_) std::fprintf(stderr, "\r%zu records", done_);
  }

 private:
  bool wanted_ = isTerminal(stderr) && !isTerminal(stdout);
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t done_ = 0;
  bool shown_ = false;
};

}  // namespace

bool RecordSource::next(Record& record) {
  auto line = lines_.next();
  while (line && !line->tooLong && isBlank(line->text)) line = lines_.next();
  if (!line) return false;
  record.line = line->number;
  record.text = line->text;
  record.error.clear();
  if (line->tooLong) record.error = overLimit();
  return true;
}

int processRecords(RecordSource& source, const RecordHandler& handler) {
  std::vector<Record> batch(kBatchRecords);
  Progress progress;
  bool allGood = true;
  for (bool more = true; more;) {
    std::size_t count = 0;
    std::size_t bytes = 0;
    while (count < batch.size() && bytes < kBatchBytes && (count == 0 || !source.drained())) {
      more = source.next(batch[count]);
      if (!more) break;
      bytes += batch[count].text.size();
      for (const std::string& cell : batch[count++].cells) bytes += cell.size();
    }
    allGood = handleBatch(handler, std::span(batch).first(count)) && allGood;
    progress.add(count);
    // Small records keep their buffers for the next batch; large ones would add up.
    if (bytes >= kBatchBytes) batch = std::vector<Record>(kBatchRecords);
  }
  return allGood ? 0 : 1;
}

}  // namespace unbait
