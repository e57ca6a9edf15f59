// The core's C interface for JavaScript: bytes in through a buffer, JSON out.

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "protocol/engine.h"
#include "video/picture.h"

namespace {

struct Session {
  std::vector<char> input;
  std::string reply;
  std::vector<unbait::Verdict> verdicts;
  std::vector<float> picture;
  std::map<std::string, std::vector<char>> files;
  std::map<std::string, unbait::Weights> weights;

  // The shell fetches a file when a request is refused for want of it.
  unbait::Engine engine{[this](const std::string& name) -> const unbait::Weights& {
    if (auto file = files.extract(name)) weights.try_emplace(name, std::move(file.mapped()));
    if (!weights.contains(name)) throw unbait::Error(unbait::ErrorCode::kNeedsWeights, name);
    return weights.at(name);
  }};
};

Session& session() {
  static Session instance;
  return instance;
}

}  // namespace

extern "C" {

// Where to write the bytes for the next call.
char* reserveInput(std::size_t size) {
  session().input.resize(size);
  return session().input.data();
}

// Takes the input as a name, a zero byte and a weights file.
void addWeights() {
  std::vector<char> bytes = std::exchange(session().input, {});
  const std::string name = bytes.data();
  bytes.erase(bytes.begin(), bytes.begin() + std::ssize(name) + 1);
  session().files[name] = std::move(bytes);
}

// Takes the input as a request.
void handleRequest() {
  Session& state = session();
  state.reply = state.engine.handle({state.input.data(), state.input.size()});
}

// Takes the input as a batch of headlines. The verdicts are there unless the reply is a refusal.
const unbait::Verdict* judgeBatch() {
  Session& state = session();
  try {
    state.verdicts = state.engine.judge({state.input.data(), state.input.size()});
    state.reply = "{}";
  } catch (const unbait::Error& error) {
    state.reply = unbait::refusal(error);
  }
  return state.verdicts.data();
}

// Takes the input as RGBA pixels. The reply is the number of floats, or a refusal.
const float* scaleThumbnail(std::size_t width, std::size_t height) {
  Session& state = session();
  try {
    const std::span pixels(reinterpret_cast<const std::uint8_t*>(state.input.data()), state.input.size());
    state.picture = unbait::cropAndScale({width, height}, pixels, unbait::kThumbnailInput);
    state.reply = unbait::Json{{"size", state.picture.size()}}.dump();
  } catch (const unbait::Error& error) {
    state.reply = unbait::refusal(error);
  }
  return state.picture.data();
}

// JSON, valid until the next call.
const char* lastReply() { return session().reply.c_str(); }
}
