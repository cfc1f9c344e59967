#include <fmt/ranges.h>

#include <filesystem>

#include "cli/collection_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/shared_flags.hpp"
#include "cli/shortage.hpp"
#include "core/position_text.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "platform/ordered_pipeline.hpp"
#include "platform/output_file.hpp"
#include "records/binary/xqf_writer.hpp"
#include "records/text/pgn_writer.hpp"
#include "study/game_words.hpp"
#include "study/solver_answers.hpp"

namespace chuhe {
namespace {

MateProblem read_problem_settings(const Arguments& arguments) {
  constexpr Milliseconds kUsualTime{5000};
  MateProblem problem{.limits = read_limits(arguments),
                      .rules = read_rules(arguments),
                      .checks_only = arguments.has("checks-only"),
                      .is_thorough = arguments.has("shortest"),
                      .hash_megabytes = read_hash(arguments, MateProblem{}.hash_megabytes)};
  problem.limits.mate = arguments.number("mate", 1, 100);
  if (!problem.limits.time && !problem.limits.nodes) problem.limits.time = kUsualTime;
  return problem;
}

std::string solution_text(const Solution& solution, const MateProblem& problem, Notation notation,
                          const Console& console) {
  std::string text = console.say(describe(solution, problem)) + '\n';
  if (solution.status != Solution::Status::mate) return text;
  const Board& board = problem.game.position().board();
  const std::vector<std::string> moves = write_line(board, solution.line, notation);
  for (std::size_t ply = 0; ply < moves.size(); ply += 2) {
    text += fmt::format("{:4}. {}{}\n", ply / 2 + 1, moves[ply], ply + 1 < moves.size() ? "  " + moves[ply + 1] : "");
  }
  std::vector<std::string> others;
  for (const auto& [move, mate] : solution.others) {
    others.push_back(console.say(phrase(
        "{} (in {}{})", "{}（{}{} 步）", write_move(board, move, notation),
        mate == solution.mate && solution.claim == Solution::Claim::shortest ? Phrase{} : Phrase{"at most ", "至多 "},
        mate)));
  }
  if (!others.empty()) {
    text += console.say(phrase("Other first moves that mate: {}\n", "其他能成杀的首着：{}\n",
                               fmt::format("{}", fmt::join(others, ", "))));
  }
  if (!solution.undecided.empty()) {
    return text + console.say(phrase("First moves not settled: {}; --shortest works on them\n",
                                     "还有 {} 个首着没有定论；加 --shortest 可以继续算\n", solution.undecided.size()));
  }
  if (!others.empty()) return text;
  return text + console.say(problem.checks_only
                                ? Phrase{"No other check mates as fast\n", "没有同样快的其他连将首着\n"}
                                : Phrase{"No other first move mates as fast\n", "没有同样快的其他首着\n"});
}

class ProofOutput {
 public:
  ProofOutput(const Arguments& arguments, std::span<const std::string> inputs, Console& console)
      : notation_(read_notation(arguments, console)),
        language_(console.language()),
        is_xqf_(read_format<bool>(arguments, {{"pgn", kPgnExtensions, false}, {"xqf", ".xqf", true}})) {
    if (is_xqf_ && !inputs.empty()) {
      throw Refusal{{"an XQF file holds one proof; for a file of problems, write PGN",
                     "一个 XQF 文件只能存一题；多个题目请输出为 PGN"}};
    }
    if (wants_side_output(arguments)) file_.emplace(arguments, inputs, console, Replaces::at_first_write);
  }

  void save(const Solution& solution, const MateProblem& problem, const Tags& tags) {
    if (!file_) return;
    Record record = proof_record(solution, problem, language_);
    record.tags = tags;
    file_->write(is_xqf_ ? to_xqf(record) : to_pgn(record, notation_));
  }

  // So that an earlier run's file does not pass for this one's.
  void finish() {
    if (file_) file_->finish();
  }

 private:
  Notation notation_;
  Language language_;
  bool is_xqf_;
  std::optional<Destination> file_;
};

// A game in a file of problems is a problem with its answer, so it is its start that is solved.
ExitStatus solve_collection(const Arguments& arguments, const MateProblem& settings, Console& console) {
  struct Item {
    Record record;
    MateProblem problem;
    std::optional<Solution> solution;
  };
  Collection collection = open_collection(arguments);
  ProofOutput output(arguments, collection.files(), console);
  Selection selection(std::move(collection), read_filters(arguments));
  const Notation notation = read_notation(arguments, console);
  Accountant accountant(console);
  KeyedArray<Solution::Status, int, 3> counts{};
  const Signals& signals = catch_interrupt();
  run_ordered_pipeline<Item>(
      workers_that_fit(read_threads(arguments), settings.hash_megabytes, console), signals,
      [&]() -> std::optional<Item> {
        auto record = selection.next();
        return record ? std::optional(Item{std::move(*record), settings}) : std::nullopt;
      },
      [&signals](Item& item) {
        if (item.record.status() == Record::Status::refused &&
            (item.record.kind == Record::Kind::position || !item.record.impossible_start.empty())) {
          return;
        }
        item.problem.game =
            item.record.kind == Record::Kind::position ? item.record.game : Game(item.record.game.start());
        item.solution = solve(item.problem, signals);
      },
      [&](const Item& item) {
        const Record& record = item.record;
        accountant.report(record);
        if (item.solution) ++counts[item.solution->status];
        if (item.solution) output.save(*item.solution, item.problem, record.tags);
        if (arguments.has("json")) {
          Json json = record_json(record, console.language());
          for (const char* field :
               {"status", "kind", "moves", "final_fen", "result", "comments", "marks", "variations"}) {
            json.erase(field);
          }
          if (item.solution) json.update(solution_json(*item.solution, item.problem, console.language()));
          console.print(to_line(json));
        } else if (item.solution) {
          console.print(printable(fmt::format("{} #{} {}", record.source, record.index, record.tags.title())) + '\n' +
                        solution_text(*item.solution, item.problem, notation, console) + '\n');
        }
      });
  using enum Solution::Status;
  console.note(phrase("mates: {}, no mate: {}, not settled: {}", "有杀 {}，无杀 {}，没有定论 {}", counts[mate],
                      counts[no_mate], counts[unknown]));
  if (signals.stop) return ExitStatus::interrupted;
  const ExitStatus status = accountant.close(selection);
  if (status != ExitStatus::unusable && !selection.filter().has_turned_all_away()) output.finish();
  return status;
}

ExitStatus run_solve(const Arguments& arguments, Console& console) {
  MateProblem problem = read_problem_settings(arguments);
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty() && !arguments.has("moves")) {
    throw Refusal{{"give a position as a FEN, or a file of problems", "请给出局面的 FEN，或题目文件"}};
  }
  if (std::error_code ignored;
      !operands.empty() &&
      (operands[0] == "-" || std::filesystem::exists(operands[0], ignored) ||
       (!looks_like_position(operands[0]) && !extension_of(operands[0]).empty() && !arguments.has("moves")))) {
    return solve_collection(arguments, problem, console);
  }
  problem.game = read_game(arguments, operands);
  ProofOutput output(arguments, {}, console);
  const Signals& signals = catch_interrupt();
  const Solution solution = solve(problem, signals);
  output.save(solution, problem, {});
  console.print(arguments.has("json") ? to_line(solution_json(solution, problem, console.language()))
                                      : solution_text(solution, problem, read_notation(arguments, console), console));
  return signals.stop ? ExitStatus::interrupted : ExitStatus::done;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "POSITION|PATH...",
      {"Prove a mate, in one position or in files of problems", "证明杀局：可以是一个局面，也可以是题目文件"},
      "chuhe solve \"3k5/9/9/9/9/9/9/9/R8/4K4 w\" --output mate.pgn",
      with_collection_flags(
          {flag::moves(),
           {"checks-only", "", {"every move of the attacker must check (连将杀)", "只找连将杀"}},
           {"shortest",
            "",
            {"spend all the time on the shortest mate and on other first moves", "用全部时间寻找最短杀法和其他首着"}},
           {"mate", "N", {"look only for a mate in N moves or fewer", "只找 N 步以内的杀"}},
           flag::depth(),
           flag::nodes(),
           {"time", "TIME", {"for each problem (default 5s)", "每题的时间（默认 5s）"}},
           {"output",
            "FILE",
            {"save the proof as PGN, or XQF, with every defence", "把含有全部应着的证明保存为 PGN 或 XQF"}},
           flag::force(),
           flag::notation(),
           flag::rules(),
           flag::move_limit(),
           {"threads", "N", {"problems at once (default: every core)", "同时解的题数（默认使用全部核心）"}},
           flag::hash(),
           flag::json()}),
      run_solve};
}

}  // namespace chuhe
