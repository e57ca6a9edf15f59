#include <random>

#include "support.h"
#include "text/parser.h"
#include "text/tagger.h"
#include "text/word_pieces.h"
#include "text/wordnet.h"

namespace unbait::test {
BOOST_AUTO_TEST_SUITE(text)

BOOST_AUTO_TEST_CASE(styles_fold_away) {
  BOOST_TEST(fold("  You\u00A0WON’T  “Be\u200Blieve”\t— this… ") == "you won't \"believe\" - this...");
  BOOST_TEST(fold("𝐒𝐡𝐨𝐜𝐤𝐢𝐧𝐠 ｎｅｗｓ ᴛᴏᴅᴀʏ 🅽🅾🆆 ﬁ") == "shocking news today now fi");
  BOOST_TEST(fold("STRAßE Pokémon Poke\u0301mon") == "strasse pokemon pokemon");
  BOOST_TEST(fold("ΣΊΣΥΦΟΣ 日本") == "σισυφοσ 日本");
}

BOOST_AUTO_TEST_CASE(tokens_keep_their_place_in_the_source) {
  const std::string source = "𝐈𝐭’s $1,000.50, NASA's 2nd";
  const Text text(source);
  Words spellings;
  Words originals;
  for (const Token& token : text.tokens()) {
    spellings.push_back(text.spelling(token));
    originals.push_back(std::string_view(source).substr(token.sourceBegin, token.sourceEnd - token.sourceBegin));
  }
  BOOST_TEST(spellings == (Words{"it", "'s", "$", "1,000.50", ",", "nasa", "'s", "2nd"}));
  BOOST_TEST(originals == (Words{"𝐈𝐭", "’s", "$", "1,000.50", ",", "NASA", "'s", "2nd"}));
  BOOST_TEST(text.tokens()[0].capitalised);
  BOOST_TEST(!text.tokens()[0].isAllCapitals());
  BOOST_TEST(text.tokens()[5].isAllCapitals());
}

BOOST_AUTO_TEST_CASE(folding_is_idempotent_and_hashes_follow_spelling) {
  const Words parts = {"a",      "Z",      "7", " ", "'", "’",  ",",  ".",  "é",
                       "\u0301", "\u200D", "ﷺ", "½", "İ", "😀", "\n", "한", "`"};
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string source;
    for (auto count = random() % 12; count > 0; --count) source += parts[random() % parts.size()];
    const Text text(source);
    BOOST_TEST_REQUIRE(fold(text.folded()) == text.folded());
    for (const Token& token : text.tokens()) BOOST_TEST_REQUIRE(token.hash == hashText(text.spelling(token)), source);
  }
}

BOOST_AUTO_TEST_CASE(other_encodings_are_refused) {
  for (const char* source : {"caf\xE9 au lait", "\xC0\xAF", "\xED\xA0\x80", "cut \xE2\x80"}) {
    checkRefused([&] { fold(source); }, "not UTF-8");
  }
}

BOOST_AUTO_TEST_CASE(word_pieces_are_bounded_and_split_like_bert) {
  const WordPieces pieces(shipped("second-stage"));
  const auto names = shipped("second-stage").lines("pieces");
  Words spelled;
  for (const auto id : pieces.encode(Text("It’s dogly 😀"))) spelled.push_back(names[id]);
  BOOST_TEST(spelled == (Words{"[CLS]", "it", "'", "s", "dog", "##ly", "[UNK]", "[SEP]"}));
  BOOST_TEST(pieces.encode(Text(std::string(4000, '!'))).size() == WordPieces::kMaxPieces);
}

BOOST_AUTO_TEST_CASE(title_case_is_tagged_and_parsed) {
  const Text text("The Old Dog Doesn't Like Cats");
  const auto words = treebankWords(text);
  BOOST_TEST(words == (Words{"the", "old", "dog", "does", "n't", "like", "cats"}));
  const auto tags = Tagger(shipped("tagger")).tag(words);
  BOOST_TEST(tags == (Words{"DT", "JJ", "NN", "VBZ", "RB", "VB", "NNS"}));
  const auto tree = Parser(shipped("parser")).parse(words, tags);
  std::vector<int> heads(tree.size());
  std::ranges::transform(tree, heads.begin(), &Dependency::head);
  BOOST_TEST(heads == (std::vector{2, 2, 5, 5, 5, 7, 5}));
  BOOST_TEST(tree[2].relation == "nsubj");
}

BOOST_AUTO_TEST_CASE(wordnet_leads_from_dogs_and_cats_to_one_hypernym) {
  const WordNet wordNet(shipped("wordnet"));
  const auto related = [&](std::string_view left, std::string_view right) {
    const auto above = wordNet.senseAndHypernyms(hashText(left));
    return std::ranges::find_first_of(above, wordNet.senseAndHypernyms(hashText(right))) != above.end();
  };
  BOOST_TEST(related("dogs", "cat"));
  BOOST_TEST(!related("dogs", "election"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace unbait::test
