#include "runtime/history.h"

#include "blocking/profile_format.h"
#include "io/files.h"

namespace unbait {

Profile loadHistory(const std::string& path) {
  const std::string text = readFile(path, kMaxImportMegabytes);
  requireText(text, path);
  try {
    return readHistory(text);
  } catch (const Error& error) {
    throw Error(error.code(), path + ": " + error.what());
  }
}

}  // namespace unbait
