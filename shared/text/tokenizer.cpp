#include "text/tokenizer.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

#include "model/error.h"

namespace unbait {
namespace {

using unicode::Class;

constexpr std::size_t kMaxBytes = std::size_t{1} << 20;

// The folded form of each ASCII letter and digit; zero for every other byte.
constexpr auto kAsciiWordBytes = [] {
  std::array<char, 256> table{};
  for (char digit = '0'; digit <= '9'; ++digit) table[digit] = digit;
  for (char letter = 'a'; letter <= 'z'; ++letter) table[letter] = table[letter - 'a' + 'A'] = letter;
  return table;
}();

char asciiWordByte(char byte) { return kAsciiWordBytes[static_cast<std::uint8_t>(byte)]; }

char32_t decode(std::string_view text, std::uint32_t& position) {
  UChar32 point = 0;
  U8_NEXT(text.data(), position, text.size(), point);  // NOLINT: the macro is ICU's.
  if (point < 0) throw Error(ErrorCode::kBadInput, "the text is not UTF-8; save it as UTF-8");
  return point;
}

Class classOf(char32_t point) {
  return std::prev(std::ranges::upper_bound(unicode::kRanges, point, {}, &unicode::Range::first))->kind;
}

}  // namespace

std::string_view startOf(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && U8_IS_TRAIL(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

void Text::assign(std::string_view source) {
  source = startOf(source, kMaxBytes);
  if (buffer_.size() < source.size()) buffer_.resize(source.size());
  tokens_.clear();
  size_ = nonLatinLetters_ = 0;
  afterSpace_ = inWord_ = false;

  for (std::uint32_t position = 0; position < source.size();) {
    const char byte = source[position];
    if (asciiWordByte(byte) != 0) {
      position = appendAsciiWord(source, position);
    } else if (static_cast<std::uint8_t>(byte) >= 0x80) {
      position = appendNonAscii(source, position);
    } else {
      const Class kind = byte <= ' ' || byte == '\x7F' ? Class::kSpace : Class::kSymbol;
      append(byte == '`' ? "'" : source.substr(position, 1), kind, false, position, position + 1);
      ++position;
    }
  }
}

inline std::uint32_t Text::appendAsciiWord(std::string_view source, std::uint32_t position) {
  const char first = source[position];
  Token& token =
      continueWord(first <= '9' ? TokenKind::kNumber : TokenKind::kWord, first != asciiWordByte(first), position);
  char* const out = buffer_.data();
  std::uint32_t size = size_;
  Hash hash = token.hash;
  std::uint32_t capitals = 0;
  for (; position < source.size(); ++position) {
    const char folded = asciiWordByte(source[position]);
    if (folded == 0) break;
    capitals += folded != source[position] ? 1 : 0;
    hash = hashByte(hash, folded);
    out[size++] = folded;
  }
  token.hash = hash;
  token.capitals += capitals;
  token.sourceEnd = position;
  token.end = size_ = size;
  // Most words end in a space; taking it here saves a turn of the main loop.
  if (position < source.size() && source[position] == ' ') {
    afterSpace_ = true;
    inWord_ = false;
    ++position;
  }
  return position;
}

std::uint32_t Text::appendNonAscii(std::string_view source, std::uint32_t position) {
  const std::uint32_t begin = position;
  const char32_t point = decode(source, position);
  const auto folding = std::ranges::lower_bound(unicode::kFoldings, point, {}, &unicode::Folding::codePoint);
  const bool changes = folding != unicode::kFoldings.end() && folding->codePoint == point;
  const std::string_view folded = changes ? std::string_view(unicode::kFoldedText + folding->offset, folding->size)
                                          : source.substr(begin, position - begin);

  // The ASCII path writes unchecked, so keep room for all that is left.
  const std::size_t needed = size_ + 1 + folded.size() + (source.size() - position);
  if (buffer_.size() < needed) buffer_.resize(needed * 2);
  for (std::uint32_t index = 0; index < folded.size();) {
    const std::uint32_t start = index;
    const Class kind = classOf(decode(folded, index));
    append(folded.substr(start, index - start), kind, changes && folding->upper, begin, position);
  }
  return position;
}

void Text::append(std::string_view bytes, Class kind, bool upper, std::uint32_t begin, std::uint32_t end) {
  if (kind == Class::kIgnorable) return;
  if (kind == Class::kSpace) {
    afterSpace_ = true;
    inWord_ = false;
    return;
  }
  Token& token = kind == Class::kSymbol
                     ? openToken(TokenKind::kSymbol, false, begin)
                     : continueWord(kind == Class::kDigit ? TokenKind::kNumber : TokenKind::kWord, upper, begin);
  for (const char byte : bytes) {
    buffer_[size_++] = byte;
    token.hash = hashByte(token.hash, byte);
  }
  token.end = size_;
  token.sourceEnd = end;
  if (upper) token.capitals += bytes.size();
  if (kind == Class::kOtherLetter) ++nonLatinLetters_;
}

inline Token& Text::openToken(TokenKind kind, bool upper, std::uint32_t sourceBegin) {
  if (afterSpace_ && size_ > 0) buffer_[size_++] = ' ';
  afterSpace_ = false;
  inWord_ = kind != TokenKind::kSymbol;
  return tokens_.emplace_back(size_, size_, sourceBegin, sourceBegin, kEmptyHash, 0, kind, upper);
}

// The token that the next letter or digit belongs to.
inline Token& Text::continueWord(TokenKind kind, bool upper, std::uint32_t sourceBegin) {
  if (inWord_) return tokens_.back();
  if (afterSpace_ || tokens_.size() < 2) return openToken(kind, upper, sourceBegin);

  Token& symbol = tokens_.back();
  Token& before = tokens_[tokens_.size() - 2];
  const char joint = before.end == symbol.begin && before.kind != TokenKind::kSymbol ? buffer_[symbol.begin] : ' ';
  if (joint == '\'' && kind == TokenKind::kWord) {
    symbol.kind = TokenKind::kClitic;
  } else if ((joint == ',' || joint == '.') && kind == TokenKind::kNumber && before.kind == TokenKind::kNumber) {
    before.hash = hashByte(before.hash, joint);
    tokens_.pop_back();
  } else {
    return openToken(kind, upper, sourceBegin);
  }
  inWord_ = true;
  return tokens_.back();
}

}  // namespace unbait
