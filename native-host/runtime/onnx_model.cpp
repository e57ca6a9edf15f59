#include "runtime/onnx_model.h"

#include <onnxruntime_cxx_api.h>

#include <array>

#include "runtime/model_files.h"

namespace unbait {
namespace {

std::unique_ptr<Ort::Session> openSession(const std::string& name) {
  static Ort::Env environment(ORT_LOGGING_LEVEL_ERROR, "unbait");
  environment.DisableTelemetryEvents();
  Ort::SessionOptions options;
  options.SetIntraOpNumThreads(1);
  return std::make_unique<Ort::Session>(environment, modelPath(name + ".onnx").c_str(), options);
}

}  // namespace

OnnxModel::OnnxModel(std::string name) : name_(std::move(name)) {}
OnnxModel::~OnnxModel() = default;

template <typename T>
std::vector<float> OnnxModel::run(std::vector<T> row) const {
  std::call_once(opened_, [this] { session_ = openSession(name_); });
  const std::array<std::int64_t, 2> shape = {1, static_cast<std::int64_t>(row.size())};
  const auto input = Ort::Value::CreateTensor<T>(Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault),
                                                 row.data(), row.size(), shape.data(), shape.size());
  const char* inputName = "input";
  const char* outputName = "output";
  const auto outputs = session_->Run(Ort::RunOptions(), &inputName, &input, 1, &outputName, 1);
  const auto* values = outputs[0].template GetTensorData<float>();
  return {values, values + outputs[0].GetTensorTypeAndShapeInfo().GetElementCount()};
}

template std::vector<float> OnnxModel::run(std::vector<float>) const;
template std::vector<float> OnnxModel::run(std::vector<std::int64_t>) const;

}  // namespace unbait
