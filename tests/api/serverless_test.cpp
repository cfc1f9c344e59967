// The routes by which the page does without a server.

#include <ctime>

#include "api/item_reader.hpp"
#include "api/session.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

struct Browser {
  Scratch scratch;
  api::Session session{{.library = scratch.path("library.db"),
                        .games = api::GameSettings{.database = scratch.path("games.db"), .engine_threads = 0}}};

  Json act(const char* route, const Json& game, Json fields = Json::object()) {
    fields.update({{"id", game["id"]}, {"token", game["token"]}});
    return session.call(route, fields);
  }
  // Level 3 has a new player's rating.
  void lose_a_rated_game() {
    const Json game = session.call("game/create", {{"name", "甲"}, {"level", 3}});
    act("game/move", game, {{"move", "h2e2"}});
    session.call("game/tend", {});
    act("game/resign", game);
  }
  int restore(const Json& backup) { return session.call("game/restore", {{"backup", backup}})["restored"]; }
};

}  // namespace

TEST(Serverless, TheEngineMovesWhenItsGamesAreTendedAndNotWhenThatIsStopped) {
  Browser browser;
  const Json game = browser.session.call("game/create", {{"side", "black"}, {"level", 1}});
  browser.session.call("game/tend", {}, {}, {.stop = true});
  EXPECT_EQ(browser.act("game/get", game)["plies"], 0);
  browser.session.call("game/tend", {});
  EXPECT_EQ(browser.act("game/get", game)["plies"], 1);
}

TEST(Serverless, ThePageSaysWhenAFlagFallsButCannotGiveTime) {
  Browser browser;
  const Json game =
      browser.session.call("game/create", {{"opponent", "local"}, {"clock", "600"}, {"moves", "h2e2 h9g7"}});
  const auto with_flag_in = [&](std::int64_t seconds, int ply) {
    return browser.act("game/get", game, {{"flag_falls", 1000 * (std::time(nullptr) + seconds)}, {"flag_ply", ply}});
  };
  EXPECT_GT(with_flag_in(100, 4)["red"]["milliseconds"], 500'000);
  EXPECT_LE(with_flag_in(100, 2)["red"]["milliseconds"], 101'000);
  EXPECT_LE(with_flag_in(500, 2)["red"]["milliseconds"], 101'000);
  EXPECT_EQ(with_flag_in(-1, 2)["result"], "0-1");
}

TEST(Serverless, ABackupBringsItsRatingsOnceAndUndoesNoLaterMove) {
  Browser old;
  old.lose_a_rated_game();
  const Json game = old.session.call("game/create", {{"opponent", "local"}});
  const Json earlier = old.session.call("game/backup", {});
  old.act("game/move", game, {{"move", "h2e2"}});
  EXPECT_EQ(old.restore(earlier), 0);

  Browser other;
  EXPECT_EQ(other.restore(earlier), 2);
  EXPECT_EQ(other.act("game/get", game)["plies"], 0);
  EXPECT_EQ(other.restore(old.session.call("game/backup", {})), 1);
  EXPECT_EQ(other.act("game/get", game)["plies"], 1);
  EXPECT_EQ(other.session.call("leaderboard", {})["players"],
            Json::parse(R"([{"name":"甲","rating":980,"wins":0,"draws":0,"losses":1}])"));
  other.session.call("game/delete", {{"id", earlier["games"][0]["id"]}, {"strike_out", true}});
  EXPECT_THAT(other.session.call("leaderboard", {})["players"], IsEmpty());
}

TEST(Serverless, ADamagedBackupIsRefusedByItsPlaceAndChangesNothing) {
  Browser old;
  for (int games = 0; games < 2; ++games) old.lose_a_rated_game();
  Browser other;
  for (const char* place : {"/id", "/state/fen", "/state/moves/0", "/state/players/1/level", "/seats", "/saved",
                            "/rating_changes/0/side"}) {
    Json backup = old.session.call("game/backup", {});
    backup["games"][1][Json::json_pointer(place)] = "damaged";
    EXPECT_THAT([&] { other.restore(backup); }, ThrowsMessage<Refusal>(HasSubstr("game 2 of the backup"))) << place;
  }
  EXPECT_THAT(other.session.call("game/list", {})["games"], IsEmpty());
}

TEST(Serverless, SavedGamesComeOutInBatchesWithTheRatingsInTheLast) {
  Browser browser;
  browser.lose_a_rated_game();
  Json copies = browser.session.call("game/backup", {});
  const Json game = copies["games"][0];
  for (std::size_t number = 0; number < 200; ++number) {
    copies["games"][number] = game;
    copies["games"][number]["id"] = std::to_string(100'000'000'000 + number);
  }
  EXPECT_EQ(browser.restore(copies), 200);
  const Json first = browser.session.call("game/backup", {});
  Json second = browser.session.call("game/backup", {{"after", first["last"]}});
  EXPECT_EQ(first["games"].size(), 200U);
  EXPECT_EQ(second["games"].size(), 1U);
  EXPECT_EQ(second["players"].size(), 1U);
  EXPECT_TRUE(second["last"].is_null());
  second["games"][0]["id"] = "damaged";
  EXPECT_THAT([&] { browser.restore(second); }, ThrowsMessage<Refusal>(HasSubstr("game 201 of the backup")));
}

TEST(Serverless, TheLibraryComesOutInBatchesThatCanBeReadOneByOne) {
  Browser browser;
  browser.session.call("library/import", {{"text", "[Red \"甲\"]\n1. h2e2 {中炮} *\n\n[Red \"乙\"]\n1. c3c4 *"}});
  const Json batch = browser.session.call("library/backup", {});
  EXPECT_EQ(browser.session.call("library/backup", {{"after", batch["last"]}})["games"], 0);
  api::ItemReader reader(api::Request(Json{{"text", batch["text"]}}));
  EXPECT_EQ(reader.next().value()["comments"]["1"], "中炮");
  EXPECT_EQ(reader.next().value()["tags"]["Red"], "乙");
  EXPECT_FALSE(reader.next().has_value());
}

}  // namespace chuhe
