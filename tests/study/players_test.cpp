#include "study/report/players.hpp"

#include "support/positions.hpp"

namespace chuhe {

TEST(Players, AreTalliedByColourPeriodAndCause) {
  const Finding hung{{Motif::hanging_piece}, Finding::Stake::material};
  const Critique blunder{Label::blunder, {}, {}, {}, {Cause::Kind::loses_piece}, {hung}};
  const GameReview flawed{{{move_of("h2e2"), {}, {}, 10, blunder}, {move_of("h9g7")}}};
  const GameReview clean{{{move_of("h2e2")}, {move_of("h9g7")}}};
  const ReportItem first{.players = {"胡榮華", "?"},
                         .date = Date{2024, 3, 1},
                         .result = "0-1",
                         .start = Position::start(),
                         .review = flawed,
                         .identities = {identity_of("胡榮華"), identity_of("?")}};
  const ReportItem second{.players = {"乙", "上海胡荣华"},
                          .date = Date{2024, 1, 9},
                          .result = "0-1",
                          .start = Position::start(),
                          .review = clean,
                          .identities = {identity_of("乙"), identity_of("上海胡荣华")}};
  const auto players = player_statistics(std::vector{&first, &second});
  ASSERT_THAT(players, SizeIs(2));
  const PlayerStatistics& player = players[0];
  EXPECT_THAT(player.games, ElementsAre(Pair(0, Side::red), Pair(1, Side::black)));
  EXPECT_EQ(player.name, "胡榮華");
  EXPECT_THAT(player.by_colour[Side::red].results, FieldsAre(0, 0, 1, 0));
  EXPECT_THAT(player.by_colour[Side::black].results, FieldsAre(1, 0, 0, 0));
  EXPECT_EQ(player.by_period.at({2024, 3}).accuracy.value(), 64.6);  // the published curve at a loss of 10
  EXPECT_EQ(player.by_phase[Phase::opening].value(), 82.3);
  EXPECT_EQ(player.by_phase[Phase::endgame].value(), std::nullopt);
  EXPECT_EQ(player.causes[Cause::Kind::loses_piece], 1);
  EXPECT_THAT(player.workbook, ElementsAre(FieldsAre(0, 0, 10, _, player.themes.at(0).name)));
  EXPECT_THAT(player.themes, ElementsAre(FieldsAre(Field(&Phrase::english, "hung a piece"), 1)));
}

TEST(Players, OfOneNameInTwoClassesAreKeptApart) {
  const auto game_between = [](const std::string& red, const std::string& black) {
    return ReportItem{.players = {red, black},
                      .start = Position::start(),
                      .review = GameReview{{{move_of("h2e2")}, {move_of("h9g7")}}},
                      .identities = {identity_of(red), identity_of(black)}};
  };
  const ReportItem first = game_between("一班 李明", "二班 李明");
  const ReportItem second = game_between("李明 一班", "王小明 一班");
  const auto players = player_statistics(std::vector{&first, &second});
  ASSERT_THAT(players, SizeIs(3));
  EXPECT_THAT(players[0].games, ElementsAre(Pair(0, Side::red), Pair(1, Side::red)));
}

TEST(Players, MayHaveTheirTeamOrTitleAfterTheirName) {
  EXPECT_THAT(identity_of("王小明 一班"), FieldsAre("一班", "王小明"));
  EXPECT_THAT(identity_of("許銀川 廣東"), FieldsAre("广东", "许银川"));
  EXPECT_THAT(identity_of("许银川 大师"), FieldsAre("", "许银川"));
  EXPECT_THAT(identity_of("山东 鲁班"), FieldsAre("山东", "鲁班"));
}

}  // namespace chuhe
