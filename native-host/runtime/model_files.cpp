#include "runtime/model_files.h"

#include <boost/dll/runtime_symbol_info.hpp>
#include <cstdlib>
#include <format>
#include <map>
#include <mutex>
#include <set>

#include "io/files.h"
#include "model/error.h"
#include "model/hash.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxModelMegabytes = 60;

std::filesystem::path modelFolder() {
  if (const char* folder = std::getenv("UNBAIT_MODELS")) return folder;
  return installFolder() / "share" / "unbait";
}

}  // namespace

std::filesystem::path programPath() { return boost::dll::program_location(); }

std::filesystem::path modelPath(const std::string& fileName) {
  auto path = modelFolder() / fileName;
  if (!exists(path))
    throw Error(ErrorCode::kBadWeights, "the model " + path.string() + " is missing; install Unbait again");
  return path;
}

const Weights& loadWeights(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Weights> loaded;
  const std::scoped_lock lock(mutex);
  if (!loaded.contains(name)) {
    const std::string bytes = readFile(modelPath(name + ".weights"), kMaxModelMegabytes);
    loaded.try_emplace(name, std::vector(bytes.begin(), bytes.end()));
  }
  return loaded.at(name);
}

std::string describeModels() {
  std::string lines;
  const std::filesystem::directory_iterator entries(modelFolder());
  for (const auto& path : std::set<std::filesystem::path>(begin(entries), end(entries))) {
    lines += std::format("\n{:<28}{:08x}", path.filename().string(), hashText(readFile(path, kMaxModelMegabytes)));
  }
  return lines;
}

}  // namespace unbait
