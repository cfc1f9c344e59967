// The store, the games in play and the server, each used from several threads at once. Every search has one thread,
// since ThreadSanitizer cannot follow TBB.

#include "web/server/server.hpp"

#include <thread>

#include "api/sources.hpp"
#include "study/store/analysis_store.hpp"
#include "support/files.hpp"
#include "support/loopback.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

void on_threads(int count, const std::function<void(int)>& job) {
  std::vector<std::jthread> running;
  for (int index = 0; index < count; ++index) running.emplace_back(job, index);
}

// Returns the whole response.
std::string http_exchange(int port, const std::string& request_line, const std::string& body = "") {
  const auto connection = connect_on_loopback(port);
  connection->write(
      fmt::format("{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                  request_line, port, body.size(), body));
  std::string response;
  while (const auto piece = connection->read(std::nullopt)) response += *piece;
  return response;
}

}  // namespace

TEST(Races, ThreadsShareAStore) {
  const Scratch scratch;
  AnalysisStore store(scratch.path("a.db"), Database::IfMissing::create);
  on_threads(4, [&store](int thread) {
    for (int depth = 1 + thread; depth <= 40; depth += 4) {
      const SearchRequest request{.limits = {.depth = depth}};
      store.save(request, "net", 1, {{{{move_of("h2e2")}, Score(depth), Bound::exact, depth}}, 1000}, false);
      EXPECT_GE(store.find(request, "net", 1).value_or(Analysis{}).depth(), depth);
      EXPECT_THAT(store.statistics(), SizeIs(1));
    }
  });
  EXPECT_EQ(store.find({.limits = {.depth = 1}}, "net", 1)->depth(), 40);
}

TEST(Races, AMoveThatIsSentManyTimesAtOnceIsPlayedOnce) {
  const Scratch scratch;
  api::Session session({.games = api::GameSettings{scratch.path("games.db")}});
  const Json game = session.call("game/create", {{"opponent", "local"}});
  const Json move{{"id", game["id"]}, {"token", game["token"]}, {"move", "h2e2"}, {"ply", 0}};
  std::atomic<int> refused{0};
  on_threads(6, [&](int) {
    try {
      session.call("game/move", move);
    } catch (const Refusal&) {
      ++refused;
    }
  });
  EXPECT_EQ(refused, 5);
  EXPECT_EQ(session.call("game/get", move)["moves"], Json::array({"h2e2"}));
}

TEST(Races, TheEngineAnswersSeveralGamesWhileOthersWatch) {
  const Scratch scratch;
  api::Session session({.games = api::GameSettings{scratch.path("games.db"), 2}});
  on_threads(4, [&session](int thread) {
    Json game =
        session.call("game/create", {{"level", 1}, {"name", fmt::format("player {}", thread)}, {"clock", "600+5"}});
    Json seat{{"id", game["id"]}, {"token", game["token"]}};
    for (std::size_t plies = 2; plies <= 4; plies += 2) {
      seat["move"] = plies == 2 ? "a0a1" : "i0i1";
      game = session.call("game/move", seat);
      while (game["moves"].size() < plies) {
        game = session.call("game/get", {{"id", seat["id"]}, {"after", game["version"]}});
      }
      session.call("game/list", {});
    }
    EXPECT_EQ(session.call("game/resign", seat)["result"], "0-1");
    session.call("leaderboard", {});
  });
  EXPECT_THAT(session.call("game/list", {})["games"], SizeIs(4));
}

TEST(Races, TheServerAnswersMoreClientsThanItHasPlacesAndThenStops) {
  const Scratch scratch;
  Server server({.hash_megabytes = 1,
                 .store = open_store(scratch.path("a.db")),
                 .games = api::GameSettings{scratch.path("games.db")}},
                2);
  const std::string address = or_refuse(server.listen("127.0.0.1", 0));
  const int port = std::stoi(address.substr(address.rfind(':') + 1));
  Signals signals;
  const std::jthread serving([&] { server.run(signals); });
  on_threads(5, [port](int thread) {
    const std::string question = Json{{"depth", 2 + thread}, {"stream", thread % 2 == 0}}.dump();
    EXPECT_THAT(http_exchange(port, "POST /api/v1/analysis", question), HasSubstr("\"best\":"));
    EXPECT_THAT(http_exchange(port, "POST /api/v1/games", R"({"side":"black","level":1})"), HasSubstr("\"token\":"));
    EXPECT_THAT(http_exchange(port, "GET /api/v1/position?moves=C2=5"), HasSubstr("/1C2C4/"));
    EXPECT_THAT(http_exchange(port, "GET /nothing"), StartsWith("HTTP/1.1 404"));
  });
  signals.stop = true;
}

}  // namespace chuhe

// The system's cpp-httplib is not instrumented, so ThreadSanitizer cannot see the guards of its static variables.
extern "C" const char* __tsan_default_suppressions() { return "called_from_lib:libcpp-httplib.so\n"; }
