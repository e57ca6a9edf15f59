#pragma once

#include <string>

#include "blocking/profile.h"
#include "blocking/traits.h"
#include "runtime/model_files.h"

namespace unbait {

// The extension's export, or JSON Lines of actions. Throws Error, naming the file and the cause.
Profile loadHistory(const std::string& path);

inline const TraitReader& traitReader() { return loadModel<TraitReader>("traits"); }

}  // namespace unbait
