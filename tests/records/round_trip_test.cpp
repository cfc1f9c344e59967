#include <random>

#include "core/legal_moves.hpp"
#include "core/text/unicode.hpp"
#include "records/binary/xqf_writer.hpp"
#include "records/collection.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/json_lines.hpp"
#include "records/text/pgn_writer.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

std::vector<std::string> in_every_format(const Record& record) {
  return {to_pgn(record, Notation::iccs),
          to_pgn(record, Notation::wxf),
          to_pgn(record, Notation::traditional),
          to_gbk(to_pgn(record, Notation::chinese)),
          to_xqf(record),
          to_dhtmlxq(record),
          to_line(record_json(record, Language::english))};
}

void expect_to_read_back(const Record& record, const std::string& bytes) {
  // In text, a few characters are too little to tell GBK by.
  const bool is_gbk_text = !bytes.starts_with("XQ") && to_utf8(to_utf32(bytes)) != bytes;
  const auto read = records_of(bytes, bytes.size(), is_gbk_text ? "gbk" : "");
  ASSERT_THAT(read, SizeIs(1)) << bytes;
  ASSERT_EQ(outline_of(read[0]), outline_of(record)) << record.source << bytes.substr(0, 2000);
  EXPECT_EQ(to_fen(read[0].game.start()), to_fen(record.game.start()));
  EXPECT_EQ(read[0].result, record.result);
  EXPECT_EQ(read[0].player(Side::red), record.player(Side::red));
  EXPECT_EQ(read[0].tags.find("Odd").value_or(""), record.tags.find("Odd").value_or(""));
}

Record random_record(const Position& start, std::mt19937_64& random) {
  const auto awkward_text = [&random](std::size_t kinds) {
    constexpr std::array kParts{"}",  "{",   "\"",    "\"] 1.", "\\", "[/DhtmlXQ_x]",      "||",   "\\u0041", "(",
                                "; ", "1-0", "許功😀", " h2e2 ", "\n", "\n[Event \"x\"]\n", "\n\n%"};
    std::string text = "好";
    for (int part = 0; part < 3; ++part) text += kParts[random() % kinds];
    return text + "棋";
  };
  Record record{.game = Game(start), .result = "1/2-1/2"};
  record.tags.add("Red", awkward_text(13));
  record.tags.add("Odd", awkward_text(13));
  record.tree[kRoot].remark.comment = awkward_text(16);
  std::vector<Position> positions{start};
  for (int step = 0; step < 25; ++step) {
    const int parent = random() % 3 == 0 ? static_cast<int>(random() % positions.size()) : record.tree.size() - 1;
    const MoveList moves = legal_moves(positions[parent].board());
    if (moves.empty()) continue;
    const Move move = moves[static_cast<int>(random() % moves.size())];
    record.tree.add(parent,
                    {move, {random() % 3 == 0 ? awkward_text(16) : "", static_cast<std::uint8_t>(random() % 9)}});
    positions.push_back(positions[parent].after(move));
  }
  for (const int node : record.tree.main_line()) record.game.play(record.tree[node].move);
  return record;
}

}  // namespace

TEST(Writers, WhatIsWrittenReadsBackTheSame) {
  std::mt19937_64 random(30);
  for (const Position& start : random_positions(30, 40)) {
    const Record record = random_record(start, random);
    for (const std::string& bytes : in_every_format(record)) {
      ASSERT_NO_FATAL_FAILURE(expect_to_read_back(record, bytes));
    }
  }
}

TEST(Corpus, EveryFileGivesItsKnownGameAndReadsBackTheSame) {
  const std::string folder = kSharedDir + "corpus/formats/";
  SKIP_WITHOUT(folder);
  int impossible_starts = 0;
  for (const auto& row : read_tsv(folder + "expected.tsv")) {
    SCOPED_TRACE(row.at("file"));
    Collection collection = std::move(*Collection::open({folder + row.at("file")}));
    const Record first = collection.next().value();
    int games = 1;
    while (collection.next()) ++games;
    EXPECT_EQ(std::to_string(games), row.at("games"));
    if (row.at("file").starts_with("damaged/")) {
      EXPECT_TRUE(first.error || !first.warnings.empty());
    }
    impossible_starts += first.impossible_start.empty() ? 0 : 1;
    if (!first.impossible_start.empty()) continue;
    EXPECT_EQ(std::to_string(first.game.plies()), row.at("plies"));
    EXPECT_THAT(to_fen(first.game.position()), StartsWith(row.at("final_board") + " "));
    if (first.tree.size() > 1000) continue;
    for (const std::string& bytes : in_every_format(first)) expect_to_read_back(first, bytes);
  }
  EXPECT_EQ(impossible_starts, 6);  // those that the corpus's manifest names
}

TEST(RoundTrip, ZeroBytesInTagsAndCommentsDoNotSpoilATextFile) {
  using namespace std::string_literals;
  const Record from_json = records_of(R"({"moves":["h2e2"],"tags":{"R\u0000ed":"a\u0000\u0000b"},)"
                                      R"("comments":{"0":"c\u0000\u0000d","1":"e\u0000\u0000f"}})")
                               .at(0);
  EXPECT_EQ(from_json.player(Side::red), "ab");
  EXPECT_EQ(outline_of(from_json), "{cd} 1h2e2{ef}");
  const Record from_bytes = records_of("\5r\0\0\0m\0042016\5Moves\0057C-4C\4Ends"s).at(0);
  EXPECT_EQ(from_bytes.tags.find("Site"), "rm");
  for (const Record& record : {from_json, from_bytes}) {
    for (const std::string& bytes : in_every_format(record)) expect_to_read_back(record, bytes);
  }
}

TEST(RoundTrip, WordsThatAFormatUsesItselfStayTheAuthors) {
  const Record game = records_of(
                          "[Type \"rapid\"]\n[Place \"2\"]\n[Site \"a\"]\n[binit \"z\"]\n[tag_x \"y\"]\n"
                          "{?} 1. h2e2 {$5\nhi} h9g7! {!} 2. h0g2 {$0}")
                          .at(0);
  for (const std::string& written : {to_dhtmlxq(game), to_xqf(game)}) {
    const Record again = records_of(written).at(0);
    EXPECT_EQ(outline_of(again), "{?} 1h2e2{$5\nhi} 2h9g7!{!} 3h0g2{$0}");
    EXPECT_THAT(again.descriptive_tags(), UnorderedElementsAreArray(game.descriptive_tags()));
  }
}

}  // namespace chuhe
