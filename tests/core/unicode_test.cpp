#include "core/text/unicode.hpp"

#include "support/positions.hpp"

namespace chuhe {

TEST(Utf8, IsReadAndWrittenAtEveryLength) {
  EXPECT_EQ(to_utf32("aé车\U0001FA60"), U"aé车\U0001FA60");
  EXPECT_EQ(to_utf8(U"\u007F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF"),
            "\u007F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF");
  EXPECT_EQ(to_utf8(std::u32string{0xD800, 'a', 0x110000}), "a");
}

// As the Unicode Standard recommends: one replacement for each longest start of a sequence, or for each stray byte.
TEST(Utf8, BrokenSequencesAreReplaced) {
  EXPECT_EQ(to_utf32("x\xF1\x80\x80\xE1\x80\xC2y\x80z\xE8\xBD"), U"x\uFFFD\uFFFD\uFFFDy\uFFFDz\uFFFD");
  for (const std::string_view bytes :
       {"\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF0\x80\x80\xAF", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(to_utf32(bytes), std::u32string(bytes.size(), U'\uFFFD'));
  }
}

TEST(Unicode, PlainFormsAreOfSpacesDashesAndQuotes) {
  EXPECT_EQ(plain_form("Ａ\u3000\u00A0\u200B–—“»é"), U"A   --\"\"é");
}

TEST(Unicode, ChineseIsTwoColumnsWideAndAnAccentNone) {
  EXPECT_EQ(columns_of(U'车'), 2);
  EXPECT_EQ(columns_of(U'，'), 2);
  EXPECT_EQ(columns_of(U'ễ'), 1);
  EXPECT_EQ(columns_of(U'\u0301'), 0);
}

}  // namespace chuhe
