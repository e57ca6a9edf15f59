#pragma once

#include <filesystem>
#include <string>

#include "model/weights.h"

namespace unbait {

std::filesystem::path programPath();
inline std::filesystem::path installFolder() { return programPath().parent_path().parent_path(); }

// Models lie in share/unbait beside the program's folder, or where UNBAIT_MODELS says. Throws Error if it is missing.
std::filesystem::path modelPath(const std::string& fileName);

// Reads NAME.weights once and keeps it. Thread-safe.
const Weights& loadWeights(const std::string& name);

// The one model of its type, made at its first use. Thread-safe.
template <typename Model>
const Model& loadModel(const char* weights) {
  static const Model kModel(loadWeights(weights));
  return kModel;
}

// A line for each model file, with its fingerprint.
std::string describeModels();

}  // namespace unbait
