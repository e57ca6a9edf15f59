#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/hash.h"
#include "text/unicode_tables.h"

namespace unbait {

// A clitic is the "'s" of "it's", or the "'t" of "won't".
enum class TokenKind : std::uint8_t { kWord, kNumber, kClitic, kSymbol };

struct Token {
  std::uint32_t begin;  // In the folded text.
  std::uint32_t end;
  std::uint32_t sourceBegin;  // In the text as it was given.
  std::uint32_t sourceEnd;
  Hash hash;
  std::uint32_t capitals;
  TokenKind kind;
  bool capitalised;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  [[nodiscard]] bool isWordOrNumber() const { return kind == TokenKind::kWord || kind == TokenKind::kNumber; }
  [[nodiscard]] bool isAllCapitals() const { return size() > 1 && capitals == size(); }
};

// At most that many bytes, without cutting a character.
std::string_view startOf(std::string_view text, std::size_t bytes);

// Text folded (NFKC_Casefold, no accents, plain quotes and dashes, single spaces) and cut into tokens. Reusing one
// object saves its buffers.
class Text {
 public:
  Text() = default;
  explicit Text(std::string_view source) { assign(source); }

  // Reads the first megabyte, since tokens take many times their text's memory. Throws Error unless that is UTF-8.
  void assign(std::string_view source);

  [[nodiscard]] std::string_view folded() const { return {buffer_.data(), size_}; }
  [[nodiscard]] std::span<const Token> tokens() const { return tokens_; }
  [[nodiscard]] std::string_view spelling(const Token& token) const {
    return {buffer_.data() + token.begin, token.size()};
  }
  [[nodiscard]] std::uint32_t nonLatinLetters() const { return nonLatinLetters_; }

 private:
  std::uint32_t appendAsciiWord(std::string_view source, std::uint32_t position);
  std::uint32_t appendNonAscii(std::string_view source, std::uint32_t position);
  void append(std::string_view bytes, unicode::Class kind, bool upper, std::uint32_t begin, std::uint32_t end);
  Token& openToken(TokenKind kind, bool upper, std::uint32_t sourceBegin);
  Token& continueWord(TokenKind kind, bool upper, std::uint32_t sourceBegin);

  std::string buffer_;
  std::uint32_t size_ = 0;
  std::vector<Token> tokens_;
  std::uint32_t nonLatinLetters_ = 0;
  bool afterSpace_ = false;
  bool inWord_ = false;
};

inline std::string fold(std::string_view source) { return std::string(Text(source).folded()); }

// So that a column's name matches however it is typed: "Video ID" is "video_id".
inline std::string foldName(std::string_view name) {
  std::string folded = fold(name);
  std::ranges::replace(folded, ' ', '_');
  return folded;
}

}  // namespace unbait
