#include "headline/word_statistics.h"

#include "text/lexicons.h"

namespace unbait {

WordStatistics countWords(const Text& text) {
  constexpr std::size_t kLongWord = 7;
  WordStatistics counts;
  bool sentenceEnded = false;
  std::size_t lastWordSize = 0;
  for (const Token& token : text.tokens()) {
    counts.contractions += flag(token.kind == TokenKind::kClitic);
    if (!token.isWordOrNumber()) {
      // After one or two letters a full stop marks an abbreviation.
      const std::string_view mark = text.spelling(token);
      sentenceEnded = sentenceEnded || mark == "!" || mark == "?" || (mark == "." && lastWordSize > 2);
      continue;
    }
    const bool number = token.kind == TokenKind::kNumber;
    const bool stopWord = lexicons().stopWords.contains(token.hash);
    if (counts.words == 0) counts.startsWithNumber = number;
    counts.words += 1;
    counts.letters += static_cast<float>(token.size());
    counts.longWords += flag(token.size() >= kLongWord);
    counts.stopWords += flag(stopWord);
    counts.lowerCaseStopWords += flag(stopWord && token.capitals == 0);
    counts.capitalised += flag(token.capitalised);
    counts.acronyms += flag(token.isAllCapitals());
    counts.numbers += flag(number);
    counts.sentences += flag(sentenceEnded);
    sentenceEnded = false;
    lastWordSize = token.size();
  }
  return counts;
}

}  // namespace unbait
