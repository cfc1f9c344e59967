#include "cli/match_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/output/match_report.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/resource_errors.hpp"
#include "cli/shared_flags.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/protocol/options.hpp"
#include "platform/executor.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "play/match/match_json.hpp"

namespace chuhe {
namespace {

constexpr std::array<std::string_view, 2> kPlayerSuffixes{"-a", "-b"};

// A flag for one player overrides the same flag for both.
std::string flag_for(const Arguments& arguments, const std::string& name, int player) {
  const std::string own = name + std::string(kPlayerSuffixes[player]);
  return arguments.has(own) ? own : name;
}

EngineSpec read_player_spec(const Arguments& arguments, const std::string& command, int player) {
  EngineSpec spec = read_engine_spec(arguments, command);
  if (arguments.has("hash")) spec.options.emplace_back("Hash", std::to_string(read_hash(arguments, 1)));
  add_engine_options(spec, arguments, "option");
  add_engine_options(spec, arguments, "option" + std::string(kPlayerSuffixes[player]));
  return spec;
}

int threads_of(const EngineSpec& spec) {
  int threads = 1;
  for (const auto& [name, value] : spec.options) {
    if (is_same_option(name, "Threads")) threads = std::max(parse_number<int>(value).value_or(1), 1);
  }
  return threads;
}

std::optional<Sprt> read_sprt(const Arguments& arguments) {
  const auto text = arguments.text("sprt");
  if (!text) return std::nullopt;
  const auto bounds = split_words(*text, ",: []");
  const auto elo0 = bounds.size() == 2 ? parse_number<double>(bounds[0]) : std::nullopt;
  const auto elo1 = bounds.size() == 2 ? parse_number<double>(bounds[1]) : std::nullopt;
  if (elo0 && elo1 && *elo0 < *elo1) return Sprt{*elo0, *elo1};
  throw Refusal{phrase("--sprt should be two rising numbers, such as 0,10, not \"{}\"",
                       "--sprt 应为从小到大的两个数，例如 0,10，而不是“{}”", excerpt(*text))};
}

Match read_match(const Arguments& arguments, Console& console) {
  const std::vector<std::string>& commands = arguments.operands();
  if (commands.size() > 2) {
    throw Refusal{{"a match has two engines; put quotes round a command that has arguments",
                   "对局只需要两个引擎；带参数的命令请加引号"}};
  }
  Match match{.conditions = {read_rules(arguments), !arguments.has("no-adjudication")}, .sprt = read_sprt(arguments)};
  match.games = arguments.number("games", 1, 10'000'000).value_or(match.sprt ? 20'000 : 20);
  int threads_a_game = 1;
  for (const int player : {0, 1}) {
    const EngineSpec spec =
        read_player_spec(arguments, player < static_cast<int>(commands.size()) ? commands[player] : "self", player);
    Contestant& contestant = match.players[player] = {
        "", outside_engine_factory(spec), read_allowance(arguments, flag_for(arguments, "clock", player), "3+0.03")};
    const auto engine = contestant.make_engine();
    if (!engine) throw Refusal{engine.error().message};
    contestant.name = (*engine)->name();
    threads_a_game = std::max(threads_a_game, threads_of(spec));
  }
  if (match.players[0].name == match.players[1].name) {
    match.players[0].name += " (A)";
    match.players[1].name += " (B)";
  }
  match.concurrency = std::min(
      arguments.number("concurrency", 1, kMaxThreads).value_or(std::max(read_threads(arguments) / threads_a_game, 1)),
      match.games);
  match.concurrency = workers_that_fit(match.concurrency, 2 * read_hash(arguments, 0), console);
  match.next_opening = read_openings(arguments, (match.games + 1) / 2, read_seed(arguments), console);
  return match;
}

ExitStatus run_match_command(const Arguments& arguments, Console& console) {
  constexpr int kGamesBetweenNotes = 20;
  const Notation notation = read_notation(arguments, console);
  check_extension(arguments, "pgn", kPgnExtensions);
  Match match = read_match(arguments, console);
  Destination pgn(arguments, arguments.all("openings"), console, Replaces::at_first_write);
  ProgressBar progress(console);
  bool has_failures = false;
  match.on_game = [&](const MatchGame& game, const Standings& standings) {
    if (wants_side_output(arguments)) pgn.write(to_pgn(match, game, notation));
    if (is_forfeit(game.play.termination)) {
      console.complain(phrase("game {}: {}", "第 {} 局：{}", game.number + 1, game.play.reason));
    }
    has_failures |= is_engine_fault(game.play.termination);
    const int played = standings.total().games();
    progress.update(match.sprt ? 0 : static_cast<double>(played) / match.games,
                    console.say(running_score(match, standings)));
    if (!console.shows_status() && played % kGamesBetweenNotes == 0) console.note(running_score(match, standings));
  };

  const Signals& signals = catch_interrupt();
  const MatchResult result = run_match(match, signals);
  console.print(arguments.has("json") ? to_line(match_json(match, result)) : match_summary(match, result, console));
  if (result.fault) console.complain(result.fault->message);
  return signals.stop                   ? ExitStatus::interrupted
         : has_failures || result.fault ? ExitStatus::some_input_failed
                                        : ExitStatus::done;
}

}  // namespace

Command match_command() {
  return {
      "match",
      "A B",
      {"Play two engines against each other and measure the difference; each is a command, or self",
       "让两个引擎对弈并估计等级分差；引擎写成命令，或用 self 表示本程序"},
      "chuhe match self fairy-stockfish --games 100 --clock 3+0.03 --output match.pgn",
      {{"games",
        "N",
        {"games to play, in pairs (default 20; with --sprt, at most 20000)",
         "对局数，先后手成对（默认 20；用 --sprt 时至多 20000）"}},
       {"clock",
        "CONTROL",
        {"seconds and increment: 3+0.03 (the default), 60, 40/120", "用时（秒）和加秒：3+0.03（默认）、60、40/120"}},
       {"clock-a", "CONTROL", {"the same, for A alone", "同上，只用于 A"}},
       {"clock-b", "CONTROL", {"the same, for B alone", "同上，只用于 B"}},
       flag::depth(),
       flag::nodes(),
       flag::time(),
       {"option", "NAME=VALUE", {"set an option of both engines; may be repeated", "设置两个引擎的选项；可以重复"}},
       {"option-a", "NAME=VALUE", {"the same, for A alone", "同上，只用于 A"}},
       {"option-b", "NAME=VALUE", {"the same, for B alone", "同上，只用于 B"}},
       flag::openings(),
       {"opening-plies",
        "N",
        {"how much of each game to use (default 12)", "每局棋谱取前多少着（默认 12，即 6 回合）"}},
       {"sprt",
        "ELO0,ELO1",
        {"stop once it is clear which of the two A's lead is nearer", "一旦能判断 A 的优势更接近哪个值就停止"}},
       {"no-adjudication", "", {"play every game to its end", "每局都下到结束，不提前裁定"}},
       {"concurrency",
        "N",
        {"games at once (default: as many as --threads allows)", "同时进行的对局数（默认按 --threads 而定）"}},
       {"output", "FILE", {"write every game as PGN", "把每局棋写入 PGN 文件"}},
       flag::force(),
       flag::seed(),
       flag::threads(),
       flag::hash(),
       flag::rules(),
       flag::move_limit(),
       flag::notation(),
       flag::patience(),
       flag::protocol(),
       flag::json()},
      run_match_command};
}

}  // namespace chuhe
