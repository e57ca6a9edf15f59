#pragma once

#include <string_view>
#include <vector>

#include "model/hash.h"
#include "model/key_index.h"
#include "text/tokenizer.h"

namespace unbait {

class WordSet {
 public:
  // Folded words, separated by spaces.
  explicit WordSet(std::string_view words);
  [[nodiscard]] bool contains(Hash word) const;
  [[nodiscard]] std::size_t countIn(std::span<const Token> tokens) const;

 private:
  KeyIndex index_;
};

class PhraseSet {
 public:
  // Phrases separated by "|".
  explicit PhraseSet(std::string_view phrases);
  [[nodiscard]] bool occursIn(const Text& text) const;

 private:
  std::vector<std::vector<Hash>> phrases_;
};

struct Lexicons {
  WordSet stopWords;
  WordSet determiners;
  WordSet articles;
  WordSet demonstratives;
  WordSet pronouns;
  WordSet secondPerson;
  WordSet questionWords;
  WordSet hyperbole;
  WordSet slang;
  PhraseSet baitPhrases;
};

const Lexicons& lexicons();

}  // namespace unbait
