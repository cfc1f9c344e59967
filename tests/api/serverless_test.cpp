// The routes by which the page does without a server.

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
