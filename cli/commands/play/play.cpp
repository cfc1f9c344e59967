#include "cli/commands/play/terminal_game.hpp"
#include "cli/source_flags.hpp"

namespace chuhe {
namespace {

PerSide<Participant> read_participants(const Arguments& arguments) {
  const Level level = or_refuse(Level::parse(arguments.text("level").value_or("beginner")));
  const auto is_human = [](const std::string& text) { return text == "human" || text == "人"; };
  const auto read = [&](const std::string& text) -> Participant {
    if (is_human(text)) return {};
    return {.level = text == "engine" ? level : or_refuse(Level::parse(text))};
  };
  const bool takes_black =
      arguments.choice<bool>("side", {{"red", false}, {"black", true}, {"红", false}, {"黑", true}})
          .value_or(is_human(arguments.text("black").value_or("")) ||
                    !is_human(arguments.text("red").value_or("human")));
  return {read(arguments.text("red").value_or(takes_black ? "engine" : "human")),
          read(arguments.text("black").value_or(takes_black ? "human" : "engine"))};
}

ExitStatus run_play(const Arguments& arguments, Console& console) {
  const auto clock = or_refuse(parse_game_clock(arguments.text("clock").value_or("")));
  const Notation notation = read_notation(arguments, console);
  const auto book = read_book(arguments);
  const auto tablebases = read_tablebases(arguments);
  Opponent engine(read_threads(arguments), arguments.has("seed") ? read_seed(arguments) : std::random_device{}(), *book,
                  tablebases.get());
  LiveGame game(read_game(arguments, arguments.operands()), read_participants(arguments), clock, read_rules(arguments),
                time_now());
  TerminalGame(std::move(game), engine,
               {notation, arguments.duration("time").value_or(Milliseconds(1000)), read_pieces(arguments, notation)},
               console)
      .run();
  return ExitStatus::done;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "[POSITION]",
      {"Play in the terminal: against the engine, a friend, or watch the engine play itself",
       "在终端里下棋：对引擎、对朋友，或看引擎自己下"},
      "chuhe play --level intermediate --side black",
      {{"level",
        "LEVEL",
        {"1 to 8, or beginner (default), intermediate or expert", "1 到 8，或初级（默认）、中级、高级"},
        "beginner|intermediate|expert"},
       {"side", "red|black", {"your colour against the engine (default red)", "你执红还是执黑（默认 red）"}},
       {"red", "WHO", {"human, engine or a level", "human（人）、engine 或级别"}},
       {"black", "WHO", {"the same, for Black", "同上，用于黑方"}},
       {"clock",
        "CONTROL",
        {"seconds and increment for each side: 600+5 (default: none)", "每方的秒数和每步加秒：600+5（默认不计时）"}},
       {"time", "TIME", {"the longest that the engine thinks (default 1s)", "引擎每步最多想多久（默认 1s）"}},
       flag::moves(),
       flag::pieces(),
       flag::notation(),
       flag::book(),
       flag::tablebases(),
       flag::rules(),
       flag::move_limit(),
       {"seed", "N", {"fixes the engine's choices", "固定引擎的随机选择"}},
       flag::threads()},
      run_play};
}

}  // namespace chuhe
