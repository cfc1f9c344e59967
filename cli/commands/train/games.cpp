// The commands that make training games.

#include <unordered_set>

#include "cli/commands/train/training_input.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "database/same_game.hpp"
#include "platform/byte_source.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "play/match/openings.hpp"
#include "train/rescore.hpp"
#include "train/selfplay.hpp"

namespace chuhe {
namespace {

// Adds games to --output, and shows how many.
class TrainingOutput {
 public:
  TrainingOutput(const Arguments& arguments, Console& console, const std::string& usual_name)
      : file_(or_refuse(open_for_training_games(arguments.text("output").value_or(usual_name)))),
        console_(console),
        progress_(console) {}

  // `planned_games` is 0 if it is not known.
  void add(const TrainingGame& game, int planned_games) {
    refuse_on(file_.write(serialise(game)));
    ++games_;
    plies_ += game.game.plies();
    progress_.update(planned_games > 0 ? static_cast<double>(games_) / planned_games : 0, console_.say(counts()));
  }
  Phrase counts() const {
    return phrase("{} games, {} positions", "{} 局，{} 个局面", with_commas(games_), with_commas(plies_));
  }

 private:
  OutputFile file_;
  Console& console_;
  ProgressBar progress_;
  std::uint64_t games_ = 0;
  std::uint64_t plies_ = 0;
};

std::uint64_t read_nodes_a_move(const Arguments& arguments) {
  return arguments.number<std::uint64_t>("nodes", 1, 1'000'000'000).value_or(2000);
}
Flag nodes_a_move_flag() {
  return {"nodes",
          "N",
          {"nodes for each move; self-play then finishes the depth in hand (default 2000)",
           "每步棋的节点数；自对弈会接着搜完当前深度（默认 2000）"}};
}

ExitStatus run_train_selfplay(const Arguments& arguments, Console& console) {
  constexpr int kOpeningPlies = 30;
  constexpr std::size_t kMostOpenings = 20'000;
  refuse_operands(arguments);
  refuse_stdout_as_output(arguments);
  if (arguments.has("hand-written") && arguments.has("network")) {
    throw Refusal{{"give --hand-written or --network, not both", "--hand-written 和 --network 只能选一个"}};
  }
  const Network network = read_network(arguments);
  Selfplay selfplay{.games = arguments.number("games", 1, 1'000'000'000).value_or(1000),
                    .nodes = read_nodes_a_move(arguments),
                    .seed = read_seed(arguments),
                    .threads = read_threads(arguments),
                    .network = arguments.has("hand-written") ? nullptr : &network};
  Collection collection = or_refuse(Collection::open(arguments.all("openings")));
  ExitStatus status = ExitStatus::done;
  selfplay.openings =
      sample_openings(collection, kOpeningPlies, kMostOpenings, selfplay.seed, [&](const Record& record) {
        console.complain(describe(record, *record.error));
        status = ExitStatus::some_input_failed;
      });
  if (arguments.has("openings") && selfplay.openings.empty()) {
    throw Refusal{{"--openings holds no opening to play from", "--openings 里没有可用的开局"}};
  }
  // The same command, run again, must not add the same games.
  selfplay.seed += size_of_input(arguments.text("output").value_or("selfplay.games")).value_or(0) << 20U;
  TrainingOutput output(arguments, console, "selfplay.games");
  selfplay.on_game = [&](const TrainingGame& game) { output.add(game, selfplay.games); };
  const Signals& signals = catch_interrupt();
  run_selfplay(selfplay, signals);
  console.print_line(output.counts());
  return signals.stop ? ExitStatus::interrupted : status;
}

ExitStatus run_train_rescore(const Arguments& arguments, Console& console) {
  constexpr std::size_t kGamesAtOnce = 256;
  refuse_stdout_as_output(arguments);
  const Network network = read_network(arguments);
  Rescorer rescorer(&network, read_nodes_a_move(arguments), read_threads(arguments));
  const std::string path = arguments.text("output").value_or("rescored.games");
  refuse_input_as_output(path, arguments.operands());
  // A run that is repeated goes on where it stopped, and adds no game twice.
  std::unordered_set<Key> done;
  if (holds_training_games(path)) {
    or_refuse(read_training_file(path, [&done](const TrainingGame& game) { done.insert(key_of_moves(game.game)); }));
  }
  TrainingOutput output(arguments, console, "rescored.games");
  std::vector<TrainingGame> waiting;
  const auto rescore_waiting = [&] {
    rescorer.rescore(waiting);
    for (const TrainingGame& game : std::exchange(waiting, {})) output.add(game, 0);
  };
  const ExitStatus status = read_training_input(arguments.operands(), console, [&](const TrainingGame& game) {
    if (done.insert(key_of_moves(game.game)).second) waiting.push_back(game);
    if (waiting.size() == kGamesAtOnce) rescore_waiting();
  });
  rescore_waiting();
  if (done.empty()) throw nothing_to_learn_from();
  console.print_line(output.counts());
  return status;
}

}  // namespace

Command train_selfplay_command() {
  return {
      "train selfplay",
      "",
      {"Play chuhe against itself, and add the games to a training file", "让 chuhe 自己对弈，并把棋局追加到训练文件"},
      "chuhe train selfplay --games 5000 --seed 7 --output run7.games",
      {{"games", "N", {"games to play (default 1000)", "对局数（默认 1000）"}},
       nodes_a_move_flag(),
       {"openings", "FILE", {"games whose openings to vary from", "以这些棋谱的开局为基础"}},
       {"output", "FILE", {"the file to add to (default selfplay.games)", "要追加的文件（默认 selfplay.games）"}},
       flag::network(),
       {"hand-written", "", {"play with the hand-written evaluation", "使用手写评估对弈"}},
       flag::seed(),
       flag::threads()},
      run_train_selfplay};
}

Command train_rescore_command() {
  return {"train rescore",
          "PATH...",
          {"Score every move of some games, and add them to a training file", "给棋谱的每一步评分，并追加到训练文件"},
          "chuhe train rescore masters.pgn --output masters.games",
          {nodes_a_move_flag(),
           {"output", "FILE", {"the file to add to (default rescored.games)", "要追加的文件（默认 rescored.games）"}},
           flag::network(),
           flag::threads()},
          run_train_rescore};
}

}  // namespace chuhe
