#include "cli/run_chuhe.hpp"
#include "records/binary/xqf_writer.hpp"
#include "support/packing.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// With this comment at its start, as bytes.
std::string xqf_with_comment(const std::string& bytes) {
  const std::string blank(bytes.size(), '~');
  return replaced(to_xqf(records_of("{" + blank + "} h2e2").at(0)), blank, bytes);
}

}  // namespace

TEST(EncodingSummary, SaysNothingOfTheUsualOnes) {
  const std::string game = "[Red \"陳大文\"]\n1. 炮二平五 馬８進７\n2. 馬二進三 車９平８\n3. 車一平二 馬２進３\n";
  for (const char* name : {"UTF-8", "UTF-16", "GBK", "Big5"}) {
    EXPECT_THAT(run_chuhe({"convert"}, encoded(game, name)), FieldsAre(0, HasSubstr("陳大文"), StartsWith("1 in all")));
  }
  EXPECT_THAT(run_chuhe({"convert"}, "[Site \"\x90\x68\"]\n" + encoded(game, "Big5")).out, HasSubstr("[Site \"邨\"]"));
}

TEST(EncodingSummary, NamesTheFlagWhereTheTextMayBeWrong) {
  EXPECT_THAT(run_chuhe({"convert"}, encoded("[Red \"José O’Neil\"]\n1. h2e2", "windows-1252")),
              FieldsAre(0, _, ContainsRegex("- was read as .*guess.*--encoding")));
  const std::string names = "[Red \"王玥\"]\n[Black \"李少庚\"]\n1. h2e2\n";
  EXPECT_THAT(run_chuhe({"convert"}, encoded(names, "GBK")), FieldsAre(0, HasSubstr("王玥"), HasSubstr("--encoding")));
  EXPECT_THAT(run_chuhe({"convert"}, names + names + encoded(names, "GBK")).err,
              HasSubstr("bytes that are not of that encoding"));
}

TEST(EncodingFlag, TakesAnyNameThatTheConverterKnows) {
  EXPECT_THAT(run_chuhe({"convert", "--encoding", "windows-1258"}, "[Red \"Nguy\xEA\xDEn V\xE3n\"] h2e2"),
              FieldsAre(0, HasSubstr("Nguyễn Văn"), StartsWith("1 in all")));
  EXPECT_THAT(run_chuhe({"convert", "--encoding", "UTF-16BE"}, encoded("炮二平五", "UTF-16BE")).out,
              HasSubstr("H2-E2"));
  EXPECT_THAT(
      run_chuhe({"convert", "--encoding", "gbk", "--json"}, packed("zip", nullptr, {{encoded("实战", "GBK"), "h2e2"}}))
          .out,
      HasSubstr("/实战"));
  EXPECT_THAT(run_chuhe({"convert", "--encoding", "klingon"}, "h2e2"), FieldsAre(2, "", HasSubstr("iconv")));
}

TEST(EncodingOfXqf, IsFoundAsThatOfText) {
  for (const auto& [comment, name] : {std::pair{"Pháo đầu đối bình phong mã", "UTF-8"},
                                      {"中炮對屏風馬，是最常見的開局，雙方大致均勢。", "Big5"},
                                      {"中炮对屏风马，是最常见的开局，双方大致均势。", "GBK"}}) {
    EXPECT_THAT(run_chuhe({"convert"}, xqf_with_comment(encoded(comment, name))).out, HasSubstr(comment));
  }
}

TEST(EncodingOfXqf, IsGbkWhereThereIsTooLittleToTellBy) {
  for (const std::string name : {"王玥", "胡荣华", "一下河东", "木易四郎", "José Luis"}) {
    const std::string xqf = to_xqf(records_of("[Red \"" + name + "\"] h2e2").at(0));
    EXPECT_THAT(run_chuhe({"convert"}, xqf).out, HasSubstr(name));
  }
  EXPECT_THAT(run_chuhe({"convert"}, xqf_with_comment(encoded("甲", "Big5"))).err,
              ContainsRegex("read as GB18030.*--encoding"));
}

TEST(EncodingOfXqf, IsUtf8ThoughANameIsCutInsideACharacter) {
  const std::string blank(15, '~');
  const std::string xqf = to_xqf(records_of("[Red \"" + blank + "\"] [Black \"An\"] h2e2").at(0));
  EXPECT_THAT(run_chuhe({"convert"}, replaced(xqf, blank, std::string("Trần Quốc Đạt").substr(0, 15))),
              FieldsAre(0, HasSubstr("[Red \"Trần Quốc\"]"), StartsWith("1 in all")));
}

TEST(WritingGbk, NamesACharacterThatItLacks) {
  for (const std::string flag : {"--gbk", "--format=xqf"}) {
    EXPECT_THAT(run_chuhe({"convert", flag}, "[Red \"刘𠮷\"] h2e2").err, HasSubstr("𠮷 is not in GBK"));
    EXPECT_THAT(run_chuhe({"convert", flag}, "[Red \"王玥\"] h2e2").err, StartsWith("1 in all"));
  }
  EXPECT_THAT(run_chuhe({"convert", "--gbk", "--format=fen"}, "[Red \"刘𠮷\"] h2e2").err, StartsWith("1 in all"));
}

}  // namespace chuhe
