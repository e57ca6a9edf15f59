#include "model/json.h"

namespace unbait {
namespace {

constexpr std::size_t kMaxDepth = 64;
// Each takes up to a hundred bytes of memory, for as few as two of text.
constexpr std::size_t kMaxValues = 2'000'000;

// The library's own builder has no limits, and with a callback it is quadratic in the length of a list.
class LimitedBuilder final : public nlohmann::json_sax<Json> {
 public:
  LimitedBuilder(Json& root, const StreamedList& streamed) : slot_(&root), streamed_(streamed) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*spelling*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }

  bool key(string_t& name) override {
    const std::size_t level = open_.size() - 1;
    slot_ = &(*open_.back().json)[name];
    onPath_ = open_.back().onPath && level < streamed_.path.size() && name == streamed_.path[level];
    return true;
  }

  bool end_object() override {
    const Container object = open_.back();
    open_.pop_back();
    if (open_.size() == streamed_.path.size() + 1 && open_.back().onPath && open_.back().json->is_array()) {
      streamed_.take(*object.json);
      open_.back().json->get_ref<Json::array_t&>().pop_back();
      values_ = object.valuesBefore;
    }
    return true;
  }

  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    // Less the library's error number and its echo of the input.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find("] ") + 2);
    throw Error(ErrorCode::kBadInput,
                "not valid JSON: " + std::string(cause.substr(0, cause.find("; last read")).substr(0, 200)));
  }

 private:
  struct Container {
    Json* json;
    bool onPath;
    std::size_t valuesBefore;
  };

  bool add(Json value) {
    if (++values_ > kMaxValues) throw Error(ErrorCode::kTooLarge, "the JSON is over the limit of 2 million values");
    if (!open_.empty() && open_.back().json->is_array()) {
      slot_ = &open_.back().json->emplace_back();
      onPath_ = false;
    }
    *slot_ = std::move(value);
    return true;
  }

  bool open(Json::value_t type) {
    if (open_.size() == kMaxDepth)
      throw Error(ErrorCode::kTooLarge, "the JSON is nested deeper than the limit of 64 levels");
    add(type);
    open_.push_back({.json = slot_, .onPath = onPath_, .valuesBefore = values_ - 1});
    return true;
  }

  Json* slot_;
  const StreamedList& streamed_;
  bool onPath_ = !streamed_.path.empty();
  std::vector<Container> open_;
  std::size_t values_ = 0;
};

}  // namespace

Json parseJson(std::string_view text, const StreamedList& streamed) {
  Json root;
  LimitedBuilder builder(root, streamed);
  Json::sax_parse(text, &builder);
  return root;
}

}  // namespace unbait
