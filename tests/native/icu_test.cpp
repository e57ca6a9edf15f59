#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <boost/test/unit_test.hpp>

#include "text/tokenizer.h"

// Whatever NFKC_Casefold takes to be the same, we do.
BOOST_AUTO_TEST_CASE(every_code_point_folds_as_its_icu_folding_does) {
  icu::ErrorCode status;
  const auto* casefold = icu::Normalizer2::getNFKCCasefoldInstance(status);
  int checked = 0;
  for (UChar32 point = 0; point <= UCHAR_MAX_VALUE; ++point) {
    // The acute accent is typed for an apostrophe, and the double prime for a quotation mark.
    if (!u_hasBinaryProperty(point, UCHAR_CHANGES_WHEN_NFKC_CASEFOLDED) || point == 0xB4 || point == 0x2033) continue;
    std::string original;
    std::string folded;
    icu::UnicodeString(point).toUTF8String(original);
    casefold->normalize(icu::UnicodeString(point), status).toUTF8String(folded);
    BOOST_TEST(unbait::fold(original) == unbait::fold(folded), "U+" << std::hex << point);
    ++checked;
  }
  BOOST_TEST(checked > 10000);
}
