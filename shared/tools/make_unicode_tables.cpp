// Writes the definitions for text/unicode_tables.h to the file named on the command line.

#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <array>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>

#include "text/unicode_tables.h"

namespace {

using unbait::unicode::Class;

bool isAccent(UChar32 point) { return ublock_getCode(point) == UBLOCK_COMBINING_DIACRITICAL_MARKS; }

// The plain form of punctuation and of the letter styles that NFKC leaves alone; zero for anything else.
char plainForm(UChar32 point, icu::ErrorCode& status) {
  if (std::u32string_view(U"`´ʼ‘’‚‛′").find(static_cast<char32_t>(point)) != std::u32string_view::npos) return '\'';
  if (std::u32string_view(U"“”„‟″«»").find(static_cast<char32_t>(point)) != std::u32string_view::npos) return '"';
  if (u_hasBinaryProperty(point, UCHAR_DASH)) return '-';

  std::array<char, 128> buffer{};
  const std::string_view name(buffer.data(),
                              u_charName(point, U_UNICODE_CHAR_NAME, buffer.data(), buffer.size(), status));
  for (const std::string_view style : {"LATIN LETTER SMALL CAPITAL ", "NEGATIVE CIRCLED LATIN CAPITAL LETTER ",
                                       "NEGATIVE SQUARED LATIN CAPITAL LETTER "}) {
    if (name.starts_with(style) && name.size() == style.size() + 1) return static_cast<char>(name.back() - 'A' + 'a');
  }
  return 0;
}

// NFKC_Casefold, less accents: without them a letter folds alike whether or not it arrives composed.
icu::UnicodeString fold(UChar32 point, icu::ErrorCode& status) {
  if (const char plain = plainForm(point, status)) return {static_cast<UChar32>(plain)};
  const auto* casefold = icu::Normalizer2::getNFKCCasefoldInstance(status);
  const auto parts = icu::Normalizer2::getNFDInstance(status)->normalize(
      casefold->normalize(icu::UnicodeString(point), status), status);
  icu::UnicodeString kept;
  for (int index = 0; index < parts.length(); index = parts.moveIndex32(index, 1)) {
    const UChar32 part = parts.char32At(index);
    const char plain = plainForm(part, status);
    if (!isAccent(part)) kept.append(plain != 0 ? UChar32{plain} : part);
  }
  return casefold->normalize(kept, status);
}

Class classify(UChar32 point, icu::ErrorCode& status) {
  if (u_isUWhiteSpace(point) || u_charType(point) == U_CONTROL_CHAR) return Class::kSpace;
  if (u_isdigit(point)) return Class::kDigit;
  if ((U_GET_GC_MASK(point) & (U_GC_L_MASK | U_GC_MN_MASK | U_GC_MC_MASK)) == 0) return Class::kSymbol;
  return uscript_getScript(point, status) == USCRIPT_LATIN ? Class::kLatin : Class::kOtherLetter;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  icu::ErrorCode status;
  std::ostringstream ranges;
  std::ostringstream foldings;
  std::string foldedText;
  Class previous = Class::kIgnorable;

  for (UChar32 point = 0; point <= UCHAR_MAX_VALUE; ++point) {
    const icu::UnicodeString folded = fold(point, status);
    const Class kind = folded.isEmpty() ? Class::kIgnorable : classify(point, status);
    if (kind != previous) ranges << '{' << point << ",Class{" << static_cast<int>(kind) << "}},\n";
    previous = kind;
    if (folded.isEmpty() || folded == icu::UnicodeString(point)) continue;

    std::string bytes;
    folded.toUTF8String(bytes);
    if (foldedText.find(bytes) == std::string::npos) foldedText += bytes;
    foldings << '{' << point << ',' << foldedText.find(bytes) << ',' << bytes.size() << ',' << std::boolalpha
             << static_cast<bool>(u_isUUppercase(point)) << "},\n";
  }

  std::ofstream out(argv[1]);
  out << "#include \"text/unicode_tables.h\"\nnamespace unbait::unicode {\n"
      << "constexpr Range kRangeData[] = {\n"
      << ranges.str() << "};\n"
      << "constexpr Folding kFoldingData[] = {\n"
      << foldings.str() << "};\n"
      << "constinit const std::span<const Range> kRanges = kRangeData;\n"
      << "constinit const std::span<const Folding> kFoldings = kFoldingData;\n"
      << "const char* const kFoldedText = \"" << std::oct;
  for (const char byte : foldedText) out << '\\' << int{static_cast<unsigned char>(byte)};
  out << "\";\n}\n";
  return status.isSuccess() && out.flush() ? 0 : 1;
}
