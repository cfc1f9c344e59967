#include "core/legal_moves.hpp"
#include "core/notation/move_list.hpp"
#include "core/text/words.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

struct NotationCase {
  const char* fen;
  const char* iccs;
  const char* forms;  // the first two are what chuhe writes, in Chinese and in WXF
};

constexpr const char* kBlackStart = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b";
constexpr const char* kTwoChariots = "4k4/9/9/2R6/9/9/2R6/9/9/3K5 w";
constexpr const char* kTwoGuards = "4k4/9/9/9/9/2B6/9/3A5/9/2BA1K3 w";
constexpr const char* kThreePawns = "4k4/9/2P6/2P6/2P6/9/9/9/9/3K5 w";
constexpr const char* kFourPawns = "4k4/2P6/2P6/2P6/2P6/9/9/9/9/3K5 w";
constexpr const char* kTwoFiles = "4k4/9/2P1P4/2P1P4/9/9/9/9/9/3K5 w";
constexpr const char* kTwoBlackFiles = "5k3/9/9/9/9/9/2p1p4/2p1p4/9/3K5 b";

const std::vector<NotationCase> kNotationCases{
    {"startpos", "h2e2", "炮二平五 C2.5 Ｃ２＝５ 砲2平5 H2-E2"},
    {"startpos", "b0c2", "马八进七 H8+7 傌八進七 N8+7"},
    {"startpos", "f0e1", "仕四进五 A4+5 士四上五"},
    {kBlackStart, "h9g7", "马８进７ H8+7 h8+7 馬8進7"},
    {kBlackStart, "g6g5", "卒７进１ P7+1"},
    {kTwoChariots, "c6h6", "前车平二 R+.2 +R.2"},
    {kTwoChariots, "c3c2", "后车退一 R--1 後車退一"},
    {kTwoChariots, "c6c9", "前车进三 R++3 车七进三"},
    {"4k4/9/2c6/9/9/2c6/9/9/9/3K5 b", "c4e4", "前炮平５ C+.5 C+=5"},
    {kTwoGuards, "c0e2", "相七进五 E7+5 E-+5"},
    {kTwoGuards, "d2e1", "仕六退五 A6-5"},
    {kThreePawns, "c6b6", "中兵平八 P..8 二兵平八 27=8"},
    {kThreePawns, "c5b5", "后兵平八 P-.8"},
    {kFourPawns, "c8b8", "一兵平八 Pa.8 前兵平八"},
    {kFourPawns, "c6b6", "三兵平八 Pc.8 37=8"},
    {kTwoFiles, "e7f7", "一兵平四 Pa.4"},
    {kTwoFiles, "c7b7", "三兵平八 Pc.8 前七平八 前兵平八 +7.8 17=8"},
    {kTwoFiles, "c7d7", "三兵平六 Pc.6 前兵七平六"},
    {kTwoFiles, "e6d6", "二兵平六 Pb.6 后五平六 25=6"},
    {kTwoBlackFiles, "c2b2", "一卒平２ Pa.2 前３平２"},
    {kTwoBlackFiles, "e3f3", "四卒平６ Pd.6 后５平６"},
    {"4k4/9/2P3P2/2P6/9/9/9/9/9/3K5 w", "g7g8", "兵三进一 P3+1"},
};

}  // namespace

TEST(Notation, ReadsEveryFormAndWritesTheUsualOne) {
  for (const NotationCase& test : kNotationCases) {
    const Board board = board_of(test.fen);
    const auto forms = split_words(test.forms);
    EXPECT_EQ(write_move(board, move_of(test.iccs), Notation::chinese), forms[0]);
    EXPECT_EQ(write_move(board, move_of(test.iccs), Notation::wxf), forms[1]);
    for (const std::string_view form : forms) {
      const auto read = parse_alternatives(board, form);
      ASSERT_TRUE(read) << read.error().english;
      EXPECT_THAT(names_of(*read), ElementsAre(test.iccs)) << form;
    }
  }
  EXPECT_EQ(write_move(board_of(kTwoChariots), move_of("c3c4"), Notation::traditional), "後車進一");
}

TEST(Notation, NeverGuessesBetweenTwoPieces) {
  EXPECT_THAT(parse_alternatives(board_of(kTwoChariots), "车七平二").error().english,
              HasSubstr("could be c6h6 or c3h3"));
  EXPECT_THAT(parse_alternatives(board_of(kTwoFiles), "前兵进一").error().english, HasSubstr("ambiguous"));
}

TEST(Notation, WhatIsWrittenReadsBackTheSame) {
  for (const Position& position : random_positions(5, 400)) {
    for (const Move move : legal_moves(position.board())) {
      for (const Notation notation : {Notation::iccs, Notation::wxf, Notation::chinese, Notation::traditional}) {
        const std::string text = write_move(position.board(), move, notation);
        const auto read = parse_alternatives(position.board(), text);
        ASSERT_TRUE(read && *read == std::vector{move}) << to_fen(position) << ' ' << text;
      }
    }
  }
}

}  // namespace chuhe
