#include <random>

#include "blocking/traits.h"
#include "headline/scorer.h"
#include "model/cholesky.h"
#include "model/json.h"
#include "support.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(model)

BOOST_AUTO_TEST_CASE(hashes_are_pinned) {
  BOOST_TEST(hashText("foobar") == 0xBF9CF968U);
  BOOST_TEST(hashText("\xC3\xA9") == 0x1E9DE8C1U);
  BOOST_TEST(combine(1, 2) == 0xAA0F0E88U);
}

BOOST_AUTO_TEST_CASE(the_index_finds_every_key_and_no_other) {
  for (const Hash size : {0U, 1U, 9U, 5000U}) {
    std::vector<Hash> keys(size);
    for (Hash index = 0; index < size; ++index) keys[index] = index * 2654435760U;
    const KeyIndex found(keys);
    for (Hash index = 0; index < size; ++index) BOOST_TEST_REQUIRE(found.find(keys[index]) == index);
    for (Hash odd = 1; odd < 2000; odd += 2) BOOST_TEST_REQUIRE(found.find(odd) == size);
  }
}

BOOST_AUTO_TEST_CASE(bad_weights_are_refused_by_name) {
  const std::string good = readProjectFile("models/weights/headlines.weights");
  const auto load = [](const std::string& bytes) {
    const Weights weights({bytes.begin(), bytes.end()});
    const HeadlineScorer scorer(weights);
  };
  checkRefused([&] { load("hello"); }, "not in Unbait's format");
  checkRefused([&] { load(good.substr(0, good.size() - 1)); }, "cut short");
  checkRefused([&] { load(std::string(good).replace(4, 1, "\x02")); }, "has format 2");
  checkRefused([&] { load(std::string(good).replace(8, 4, "\xFF\xFF\xFF\xFF")); }, "cut short");
  checkRefused([&] { load(std::string(good).replace(good.size() - 4, 4, "\xFF\xFF\xFF\x7F")); }, "not a number");
  checkRefused([&] { const TraitReader reader(shipped("headlines")); }, "lacks words.keys");
}

BOOST_AUTO_TEST_CASE(a_damaged_index_is_refused_or_read_within_bounds) {
  const std::string good = readProjectFile("models/weights/headlines.weights");
  std::mt19937 random(2);
  int refused = 0;
  for (int round = 0; round < 60; ++round) {
    std::vector<char> bytes(good.begin(), good.end());
    bytes[12 + (64 * (random() % 12)) + 48 + (random() % 16)] = static_cast<char>(random());
    try {
      const Weights weights(std::move(bytes));
      static_cast<void>(HeadlineScorer(weights).estimate(Text("Zyxxy things you won't believe"), Kind::kVideo));
    } catch (const Error&) {
      ++refused;
    }
  }
  BOOST_TEST(refused > 40);
}

BOOST_AUTO_TEST_CASE(json_depth_is_limited_outside_strings_only) {
  checkRefused([] { parseJson(std::string(100000, '[')); }, "64 levels");
  BOOST_TEST(parseJson("[\"\\\"" + std::string(100, '[') + "\"]").size() == 1);
}

BOOST_AUTO_TEST_CASE(cholesky_solves, *boost::unit_test::tolerance(1e-9)) {
  const std::array<std::array<double, 3>, 3> matrix = {{{4, 2, 0}, {2, 5, 1}, {0, 1, 3}}};
  const Cholesky factor(3, [&](std::size_t row, std::size_t column) { return matrix[row][column]; });
  BOOST_TEST(factor.solve({8, 15, 11}) == (std::vector<double>{1, 2, 3}), boost::test_tools::per_element());
  BOOST_TEST(factor.logDeterminant() == std::log(44.0));
}

BOOST_AUTO_TEST_CASE(only_the_objects_of_the_streamed_list_are_handed_over) {
  const std::string text =
      R"({"a": {"b": [{"n": 1}, 7, [{}], {"b": [{}]}], "c": [{}]}, "b": [{}], "d": [{"b": [{}]}]})";
  Json taken = Json::array();
  const Json rest = parseJson(text, {.path = {"a", "b"}, .take = [&](const Json& object) { taken.push_back(object); }});
  BOOST_TEST(taken.dump() == R"([{"n":1},{"b":[{}]}])");
  BOOST_TEST(rest.dump() == R"({"a":{"b":[7,[{}]],"c":[{}]},"b":[{}],"d":[{"b":[{}]}]})");
  BOOST_TEST((parseJson(text) == Json::parse(text)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
