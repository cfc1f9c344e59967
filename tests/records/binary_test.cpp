// Each file here is put together byte by byte from its format's description.

#include <zlib.h>

#include "core/bytes.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

std::string bytes_of(std::initializer_list<int> numbers) { return {numbers.begin(), numbers.end()}; }
std::string u32(std::size_t number) {
  std::string bytes;
  put_number(bytes, number, 4);
  return bytes;
}
std::string with(std::string bytes, std::size_t at, const std::string& part) {
  return bytes.replace(at, part.size(), part);
}
std::string zeros(std::size_t count) { return std::string(count, '\0'); }

// In all of them: generals on e0 and d9, a Red chariot on a1, and the moves a1a2 {好} d9d8, or a1d1.
const std::string kLittleTree = "1a1a2{好} 2d9d8 1a1d1";

std::string little_cbr() {
  std::string bytes = with(zeros(2214), 0, "CCBridge Record");
  bytes = with(with(with(bytes, 19, "\2"), 1076, encoded("甲", "UTF-16LE")), 2076, "\1");
  bytes = with(with(with(bytes, 2120 + 85, "\x15"), 2120 + 3, "\x25"), 2120 + 72, "\x11");
  return bytes + zeros(4) + bytes_of({6, 0, 72, 63}) + u32(2) + encoded("好", "UTF-16LE") +
         bytes_of({1, 0, 3, 12, 1, 0, 72, 75});
}

std::string little_old_library() {
  const auto text = [](const std::string& utf8) { return u32(encoded(utf8, "GBK").size()) + encoded(utf8, "GBK"); };
  const std::string game = with(with(with(zeros(32), 0, "\x19"), 4, "\x5A"), 20, "\x41") + zeros(12 + 5 * 4) +
                           text("甲") + text("") + u32(1) + zeros(5 * 4) + "\1" + zeros(38) + u32(3) +
                           bytes_of({1, 0, 0x08, 0x07, 0, 0, 2, 0, 0x30, 0x31, 0, 0, 1, 0, 0x08, 0x38, 0, 0}) +
                           encoded("好\r\n\r\n\r\n", "GBK");
  const std::string library = zeros(5 * 4 + 38) + u32(1) + text("") + u32(game.size() + 4) + game;
  std::string packed(1000, '\0');
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(library.data()),
           library.size());
  return "CCBridge" + u32(21) + u32(3) + u32(library.size()) + packed.substr(0, size);
}

std::string little_xqf() {
  std::string header = with(with(zeros(1024), 0, "XQ\x0A"), 16, std::string(32, '\xFF'));
  header = with(with(with(header, 16, "\1"), 20, bytes_of({40})), 36, bytes_of({39}));
  return with(with(header, 51, "\1"), 304, "\2" + encoded("甲", "GBK")) + bytes_of({24, 32, 0xF0, 0xFF}) + u32(0) +
         bytes_of({25, 34, 0xFF, 0}) + u32(2) + encoded("好", "GBK") + bytes_of({63, 70, 0, 0}) + u32(0) +
         bytes_of({25, 63, 0, 0}) + u32(0);
}

std::string little_library() {
  const std::string index = u32(5) + u32(0) + u32(1) + zeros(264) + u32(7) + u32(0) + u32(1) + zeros(264);
  return with(with(zeros(66'624), 0, "CCBridgeLibrary"), 60, u32(2)) + index + with(zeros(4096), 0, little_cbr()) +
         little_cbr();
}

}  // namespace

TEST(BinaryFormats, GiveTheSameTree) {
  for (const std::string& bytes : {little_xqf(), little_cbr(), little_library(), little_old_library()}) {
    const auto records = records_of(bytes, 100);
    ASSERT_THAT(records, SizeIs(1)) << bytes.substr(0, 15);
    EXPECT_EQ(outline_of(records[0]) + error_in(records[0]), kLittleTree) << bytes.substr(0, 15);
    EXPECT_EQ(to_fen(records[0].game.start()), "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1");
    EXPECT_EQ(std::string(records[0].player(Side::red)) + records[0].result, "甲1-0");
  }
}

TEST(BinaryFormats, CutAnywhereSaySo) {
  for (const std::string& bytes : {little_xqf(), little_cbr()}) {
    for (std::size_t size = 20; size < bytes.size(); size += size + 60 < bytes.size() ? 41 : 1) {
      const Record record = records_of(bytes.substr(0, size)).at(0);
      ASSERT_TRUE(record.error || !record.warnings.empty()) << size;
    }
  }
  EXPECT_THAT(error_in(records_of(little_old_library().substr(0, 50)).at(0)), HasSubstr("damaged or cut short"));
}

// The keys of the format's worked example: pieces 44, sources 196, targets 52, comment lengths 11163.
TEST(Xqf, IsUnscrambled) {
  std::string header = with(
      zeros(1024), 0, bytes_of({0x58, 0x51, 0x12, 0xBE, 0, 0, 0, 0, 0xE8, 0xD8, 0xBC, 0x84, 0xA5, 0x9C, 0xE7, 0xD8}));
  header = with(header, 16, std::string(32, static_cast<char>(0xFF + 44)));
  for (const auto& [slot, point] : {std::pair{0, 1}, {4, 40}, {20, 39}}) {
    header[16 + (slot + 64 - 45) % 32] = static_cast<char>(point + 44);
  }
  const std::string body =
      bytes_of({0x48, 0x08, 0x02 + 0x9F, 0x08, 0x20 + 1 + 24 + 196, 0x40 + 31 + 32 + 52, 0x2E + 0x1F, 0x10});
  EXPECT_THAT(moves_in(records_of(header + body).at(0)), ElementsAre("a1d1"));
}

TEST(ServerFiles, AreReadInTheirFormatsEncodingHoweverShortTheNames) {
  const auto mxq = [](const char* name) {
    return "\1r\0012\x08" + encoded("甲-和-乙", name) + "\5Moves\0057C-4C\4Ends";
  };
  const std::string ourgame = with(with(zeros(600), 0, "GL"), 120, encoded("甲", "GBK"));
  for (const std::string& bytes : {mxq("GBK"), mxq("Big5"), ourgame}) {
    EXPECT_EQ(records_of(bytes).at(0).player(Side::red), "甲");
  }
}

TEST(ServerFiles, GiveTheSameGame) {
  const std::string mxq =
      "\1r\0042016\x08" + encoded("甲-负-乙", "GBK").substr(0, 8) + "\5Moves\0057C-4C\0057J-6H\4Ends";
  const std::vector<std::pair<std::string, std::string>> files{
      {"a", with(mxq, 7, "\x08")},
      {"b", bytes_of({1, 0, 0x12, 0}) + zeros(8) + bytes_of({0, 1, 0, 7, 7, 4, 7, 0, 0, 0, 2, 0, 7, 0, 6, 2, 0, 0})},
      {"c", with(with(with(with(zeros(600), 0, "GL"), 364, u32(2)), 522, "\x77\x74"), 558, "\x07\x26")},
      {"turned.CCM", bytes_of({0, 0, 0, 1, 4, 2, 2, 0, 0, 0, 1, 2, 9, 7})},
      {"old.chn", with(with(zeros(252), 192, bytes_of({7, 0, 7, 0, 4, 0, 7})), 224, bytes_of({7, 0, 0, 0, 6, 0, 2}))}};
  for (const auto& [name, bytes] : files) {
    const Record record = RecordReader(name, source_of(bytes)).next().value();
    EXPECT_THAT(moves_in(record), ElementsAre("h2e2", "h9g7")) << name;
    EXPECT_EQ(error_in(record), "");
  }
}

}  // namespace chuhe
