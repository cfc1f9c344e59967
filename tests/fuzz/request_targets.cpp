// What GUIs, other engines and HTTP clients send. Searches are prepared, but not run.

#include <filesystem>

#include "api/session.hpp"
#include "core/text/words.hpp"
#include "engines/outside/info_line.hpp"
#include "engines/outside/offered_option.hpp"
#include "engines/outside/perft_answer.hpp"
#include "engines/protocol/interpreter.hpp"
#include "fuzz/targets.hpp"
#include "platform/environment.hpp"
#include "web/server/host_check.hpp"

namespace chuhe {
namespace {

void feed_protocol(const std::string& text) {
  Transcript transcript([](std::string_view) { return true; });
  Interpreter interpreter({.is_remote = true}, transcript);  // so that no file is named
  for (const std::string_view line : split_words(text, "\n")) {
    const auto words = split_words(line);
    if (words.empty()) continue;
    const Words arguments = words_after(words, 0);
    if (words[0] == "go") {
      std::ignore = GoCommand(arguments, interpreter.options());
    } else if (words[0] == "info") {
      Analysis analysis;
      read_info_line(arguments, Position::start().board(), RankBase::zero, BareScores::ucci_points, analysis);
    } else if (words[0] == "option") {
      const OfferedOption option(arguments);
      std::ignore = option.accepts(words.back());
      std::ignore = option.description();
    } else if (words[0] != "bench" && words[0] != "isready" && words[0] != "probe") {
      interpreter.execute(words[0], arguments);
    }
  }
}

void feed_perft_answer(const std::string& text) {
  PerftAnswerReader reader(RankBase::zero);
  for (const std::string_view line : split_words(text, "\n")) reader.read(line);
  std::ignore = reader.answer("");
}

// A session with one game, and no engine thread.
class Host {
 public:
  Host() {
    std::filesystem::create_directory(folder_);
    session.emplace(api::Settings{.games = api::GameSettings{path_text(folder_ / "games.db"), 0}});
    game = session->call("game/create", {{"opponent", "local"}});
  }
  ~Host() {
    session.reset();
    std::filesystem::remove_all(folder_);
  }

  std::optional<api::Session> session;
  Json game;

 private:
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / fmt::format("chuhe-fuzz-{}", unguessable_bits());
};

// The route, a space, and the fields.
void feed_api(const std::string& text) try {
  static Host host;
  const std::string path = text.substr(0, text.find(' '));
  is_own_host(path, "0.0.0.0");
  auto fields = parse_item(text.substr(path.size()));
  if (!fields || fields->contains("after")) return;
  for (const char* field : {"id", "token"}) {
    if (!fields->contains(field)) (*fields)[field] = host.game[field];
  }
  const api::Task task = host.session->prepare(path, api::Request(std::move(*fields)));
  if (!task.can_be_stopped || path == "import") to_line(task.run({}, {}));
} catch (const Refusal&) {
  return;
}

}  // namespace

std::vector<FuzzTarget> request_targets() {
  const std::string game = R"({"format_version":1,"tags":{"Red":"a"},"moves":["h2e2","h9g7"],"comments":{"1":"b"},)"
                           R"("variations":[{"parent":0,"ply":2,"moves":["b9c7"]}],"plies":[{"move":"h2e2",)"
                           R"("score":{"cp":3},"best":"b2e2","loss":20,"label":"blunder","cause":"positional",)"
                           R"("best_score":{"mate":3},"better_line":["b2e2"],"refutation":["h9g7"]},)"
                           R"({"move":"h9g7","score":{"cp":3},"best":"h9g7","loss":0,"label":null}]})";
  const std::string backup =
      R"({"games":[{"id":"0123456789ab","state":{"fen":"4k4/9/9/9/9/9/9/9/R8/3K5 w","moves":["a1a2"],"clock":"60+1",)"
      R"("repetition":"asian","move_limit":120,"helped":false,"players":[)"
      R"({"name":"a","level":0,"milliseconds":9,"offers_draw":false},)"
      R"({"name":"","level":3,"milliseconds":9,"offers_draw":false}]},)"
      R"("seats":{"tokens":["",""],"invitation":"","version":2},"rated":false,"saved":1,)"
      R"("rating_changes":[{"side":0,"rating":1000,"change":20,"half_points":2}]}],)"
      R"("players":[{"name":"a","rating":1020,"wins":1,"draws":0,"losses":0}]})";
  return {
      {"protocol",
       feed_protocol,
       {"uci\nsetoption name MultiPV value 3\nposition startpos moves h2e2\ngo wtime 100 winc 5 searchmoves h9g7\nd",
        "ucci\nsetoption usemillisec true\nposition fen 3k5/9/9/9/9/9/9/9/9/4K3R w - - 0 1\nbanmoves i0i9\neval",
        "info depth 3 multipv 2 score mate -2 nodes 9 pv h2e2 h9g7\noption name Hash type spin min 1 max 9"}},
      {"perft-answer", feed_perft_answer, {"h2e2: 45\na0a1 1,044\n\nNodes searched: 1089", "perft(2) = 1920"}},
      {"api",
       feed_api,
       {R"(position {"fen":"startpos","moves":["h2e2"],"notation":"wxf","lang":"zh"})", R"(book {"moves":"h2e2"})",
        R"(analysis {"lines":2,"depth":3,"time":9})", R"(puzzles/check {"moves":"h2e2","mate":2})",
        R"(game/create {"opponent":"friend","level":3,"side":"black","clock":"60+1","name":"a"})",
        R"(game/move {"move":"炮二平五","ply":0})", R"(game/undo {})", R"(game/restore {"backup":)" + backup + "}",
        R"(export {"format":"xqf","game":)" + game + "}", R"(annotate {"review":)" + game + R"(,"game":)" + game + "}",
        R"(judge {"moves":"h2e2","rules":"asian"})", R"(solve {"mate":2,"proof":"pgn","tags":{"a":"b"}})",
        R"(diagram {"moves":"h2e2","arrows":"h9g7 c3-c4","marks":["e4"],"last_move":"a0a1","caption":"图 1"})",
        "import " + Json{{"text", game}}.dump()}}};
}

}  // namespace chuhe
