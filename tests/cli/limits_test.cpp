// Input past each limit of docs/collections.md, with the program held to a little memory and time.

#include <zlib.h>

#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

std::string repeated(const std::string& part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

Outcome converted_under_caps(const std::string& path) {
  return run_chuhe({"convert", path, "--format", "fen"}, "", "ulimit -v 1000000 && ulimit -t 20 && LC_ALL=C");
}

class InputLimits : public Test {
 protected:
  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer cannot run under a cap on address space";
#endif
  }
  void expect_refused(const std::string& text, const std::string& cause) const {
    EXPECT_THAT(converted_under_caps(scratch_.write("input", text)), FieldsAre(AnyOf(1, 2), _, HasSubstr(cause)));
  }

  Scratch scratch_;
  const std::string heading_ = "[Event \"a\"]\n";
};

}  // namespace

TEST_F(InputLimits, ALine) { expect_refused(heading_ + std::string(17 << 20, 'x'), "line is longer than"); }

TEST_F(InputLimits, AComment) {
  expect_refused(heading_ + "1. h2e2 {" + repeated(std::string(99, 'x') + '\n', 20'000) + "}", "comment");
}

TEST_F(InputLimits, Tags) {
  std::string tags;
  for (int number = 0; number < 5000; ++number) tags += fmt::format("[T{} \"a\"]\n", number);
  expect_refused(tags + "1. h2e2", "more than 1000 tags");
}

TEST_F(InputLimits, HoldInEveryFormat) {
  const std::string comment(1'100'000, 'x');
  expect_refused(R"({"moves":["h2e2"],"comments":{"1":")" + comment + "\"}}", "comment is longer");
  expect_refused(heading_ + "1. h2e2 ;" + comment, "comment is longer");
  std::string fields;
  for (int number = 0; number < 1200; ++number) fields += fmt::format(R"("t{}":"a",)", number);
  expect_refused("{" + fields + R"("moves":["h2e2"]})", "more than 1000 tags");
  expect_refused("{" + repeated(fields, 20) + R"("moves":["h2e2"]})", "too many fields");
}

// Each would take minutes if its time grew as the square of its length.
TEST_F(InputLimits, BelowThemTimeGrowsOnlyWithTheInput) {
  const auto megabyte_of = [](const std::string& part) { return repeated(part, (1 << 20) / part.size()); };
  const std::string game = "1. h2e2 h9g7";
  for (const std::string& text :
       {megabyte_of("h0g2;h9g7;g2h0;g7h9;"), game + "\nsee " + megabyte_of("h0g2 ") + "x",
        game + " 1-0\n" + megabyte_of(" ") + megabyte_of("x "), game + "\nnote:x" + megabyte_of(",b:"),
        heading_ + game + " " + megabyte_of("1"), "[DhtmlXQ]\n" + megabyte_of("dhtmlxq [dhtmlxq_"),
        "fen,a\n" + kStartFen + ",b\n" + kStartFen + "," + megabyte_of(" ") + "x" + megabyte_of("\""),
        megabyte_of(R"(<n m="startpos"/>)"),
        R"({"moves":["h2e2"],"variations":[)" + repeated(R"({"parent":0,"ply":1},)", 300'000) + "{}]}"}) {
    // Only a run that has read its input to the end counts it up. One that ran out of memory or time does not.
    EXPECT_THAT(converted_under_caps(scratch_.write("input", text)).err,
                AllOf(HasSubstr(" in all: "), Not(HasSubstr("not enough memory"))))
        << text.substr(0, 40);
  }
}

TEST_F(InputLimits, ALongGame) { expect_refused(heading_ + repeated("h0g2 h9g7 g2h0 g7h9\n", 3000), "10000"); }

TEST_F(InputLimits, VariationsInsideEachOther) {
  expect_refused(heading_ + "1. h2e2 " + repeated("(1. b2e2\n", 100'000), "10000");
}

TEST_F(InputLimits, ATree) { expect_refused(heading_ + "1. h2e2 " + repeated("(b2e2 h9g7)\n", 600'000), "1000000"); }

TEST_F(InputLimits, MoreThreadsThanTheSystemWillStart) {
  const std::string cap = "ulimit -v 1000000 && LC_ALL=C";
  EXPECT_THAT(run_chuhe({"analyze", "--threads", "256", "--depth", "8", "--json"}, "", cap).json()["depth"], 8);
  EXPECT_THAT(run_chuhe({"engine"}, "setoption name Threads value 1024\ngo depth 8\n", cap),
              FieldsAre(0, AllOf(HasSubstr("info string the system will not start"), HasSubstr("\nbestmove ")), ""));
}

TEST_F(InputLimits, AnArchiveThatUnpacksHugely) {
  const std::string path = scratch_.path("blank.gz");
  const std::string lines = repeated(std::string(1 << 20, ' ') + '\n', 4);
  gzFile file = gzopen(path.c_str(), "wb");
  gzwrite(file, lines.data(), lines.size());
  gzclose(file);
  expect_refused(repeated(read_file(path), 1000), "unpacks to more than 500 times");
}

}  // namespace chuhe
