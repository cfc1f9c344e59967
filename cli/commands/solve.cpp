#include <fmt/ranges.h>

#include <filesystem>
#include <map>

#include "cli/api_fields.hpp"
#include "cli/collection_flags.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/format_choice.hpp"
#include "cli/picture_input.hpp"
#include "cli/resource_errors.hpp"
#include "cli/shared_flags.hpp"
#include "core/position_text.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "platform/ordered_pipeline.hpp"
#include "platform/output_file.hpp"
#include "search/solve/solver.hpp"
#include "study/json.hpp"

namespace chuhe {
namespace {

Json read_solve_fields(const Game& game, const Arguments& arguments, const Console& console) {
  Json fields = request_fields(game, arguments, console);
  fields["checks_only"] = arguments.has("checks-only");
  fields["shortest"] = arguments.has("shortest");
  if (const auto mate = arguments.number("mate", 1, 100)) fields["mate"] = *mate;
  return fields;
}

std::string answer_text(const Json& solution, bool checks_only, const Console& console) {
  std::string text = console.in_script(solution["text"]) + '\n';
  if (solution["status"] != "mate") return text;
  const auto moves = solution["san"].get<std::vector<std::string>>();
  for (std::size_t ply = 0; ply < moves.size(); ply += 2) {
    text += fmt::format("{:4}. {}{}\n", ply / 2 + 1, moves[ply], ply + 1 < moves.size() ? "  " + moves[ply + 1] : "");
  }
  text += motifs_line(solution, console);
  std::vector<std::string> others;
  for (const Json& other : solution["other_moves"]) {
    const bool is_exact = other["mate"] == solution["mate"] && solution["claim"] == "shortest";
    others.push_back(console.say(phrase("{} (in {}{})", "{}（{}{} 步）", other["san"].get<std::string>(),
                                        is_exact ? Phrase{} : Phrase{"at most ", "至多 "}, other["mate"].get<int>())));
  }
  if (!others.empty()) {
    text += console.say(phrase("Other first moves that mate: {}\n", "其他能成杀的首着：{}\n",
                               fmt::format("{}", fmt::join(others, ", "))));
  }
  if (const std::size_t undecided = solution["undecided_moves"].size(); undecided > 0) {
    return text + console.say(phrase("First moves not settled: {}; --shortest works on them\n",
                                     "还有 {} 个首着没有定论；加 --shortest 可以继续算\n", undecided));
  }
  if (!others.empty()) return text;
  return text + console.say(checks_only ? Phrase{"No other check mates as fast\n", "没有同样快的其他连将首着\n"}
                                        : Phrase{"No other first move mates as fast\n", "没有同样快的其他首着\n"});
}

std::string solution_text(const Json& solution, bool checks_only, const Console& console) {
  return answer_text(solution, checks_only, console) + console.in_script(solution["rules_note"]) + '\n';
}

class ProofOutput {
 public:
  ProofOutput(const Arguments& arguments, std::span<const std::string> inputs, Console& console)
      : is_xqf_(read_format<bool>(arguments, {{"pgn", kPgnExtensions, false}, {"xqf", ".xqf", true}})) {
    if (is_xqf_ && !inputs.empty()) {
      throw Refusal{{"an XQF file holds one proof; for a file of problems, write PGN",
                     "一个 XQF 文件只能存一题；多个题目请输出为 PGN"}};
    }
    if (wants_side_output(arguments)) file_.emplace(arguments, inputs, console, Replaces::at_first_write);
  }

  void ask_for_proof(Json& fields, const Tags& tags) const {
    if (!file_) return;
    fields["proof"] = is_xqf_ ? "xqf" : "pgn";
    for (const auto& [name, value] : tags.all()) fields["tags"][name] = value;
  }

  // Returns the rest of the answer.
  Json save_proof(Json solution) {
    if (!file_) return solution;
    const Json& proof = solution["proof"];
    const auto bytes = proof.value("bytes", std::vector<std::uint8_t>());
    file_->write(proof.value("text", std::string(bytes.begin(), bytes.end())));
    solution.erase("proof");
    return solution;
  }

  // So that an earlier run's file does not pass for this one's.
  void finish() {
    if (file_) file_->finish();
  }

 private:
  bool is_xqf_;
  std::optional<Destination> file_;
};

// A game in a file of problems is a problem with its answer, so it is its start that is solved.
std::optional<Game> problem_in(const Record& record) {
  const bool is_position = record.kind == Record::Kind::position;
  if (record.status() == Record::Status::refused && (is_position || !record.impossible_start.empty())) {
    return std::nullopt;
  }
  return is_position ? record.game : Game(record.game.start());
}

ExitStatus solve_collection(const Arguments& arguments, api::Session& session, Console& console) {
  struct Item {
    Record record;
    Json solution;  // null if the record has no position
  };
  read_solve_fields({}, arguments, console);  // a wrong flag is refused before any output is opened
  Collection collection = open_collection_with_pictures(arguments);
  ProofOutput output(arguments, collection.files(), console);
  Selection selection(std::move(collection), read_filters(arguments));
  ReadSummary summary(console);
  std::map<std::string, int> counts;
  const Signals& signals = catch_interrupt();
  run_ordered_pipeline<Item>(
      workers_that_fit(read_threads(arguments), read_hash(arguments, MateProblem{}.hash_megabytes), console), signals,
      [&]() -> std::optional<Item> {
        auto record = selection.next();
        return record ? std::optional(Item{std::move(*record)}) : std::nullopt;
      },
      [&](Item& item) {
        const auto game = problem_in(item.record);
        if (!game) return;
        Json fields = read_solve_fields(*game, arguments, console);
        output.ask_for_proof(fields, item.record.tags);
        item.solution = session.call("solve", std::move(fields), {}, signals);
      },
      [&](const Item& item) {
        const Record& record = item.record;
        summary.report(record);
        const Json solution = item.solution.is_null() ? Json::object() : output.save_proof(item.solution);
        ++counts[solution.value("status", "")];
        if (arguments.has("json")) {
          Json json = record_heading_json(record, console.language());
          for (const char* about_reading : {"status", "kind"}) json.erase(about_reading);
          json.update(solution);
          console.print(to_line(json));
        } else if (!solution.empty()) {
          console.print(printable(fmt::format("{} #{} {}", record.source, record.index, record.tags.title())) + '\n' +
                        solution_text(solution, arguments.has("checks-only"), console) + '\n');
        }
      });
  console.note(phrase("mates: {}, no mate: {}, not settled: {}", "有杀 {}，无杀 {}，没有定论 {}", counts["mate"],
                      counts["no_mate"], counts["unknown"]));
  if (signals.stop) return ExitStatus::interrupted;
  const ExitStatus status = summary.close(selection);
  if (status != ExitStatus::unusable && !selection.has_found_nothing()) output.finish();
  return status;
}

ExitStatus run_solve(const Arguments& arguments, Console& console) {
  api::Session session({.rules = read_rules(arguments), .hash_megabytes = read_given_hash(arguments)});
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty() && !arguments.has("moves")) {
    throw Refusal{{"give a position as a FEN, or a file of problems", "请给出局面的 FEN，或题目文件"}};
  }
  if (std::error_code ignored;
      !operands.empty() && !names_picture(operands) &&
      (operands[0] == "-" || std::filesystem::exists(operands[0], ignored) ||
       (!looks_like_position(operands[0]) && !extension_of(operands[0]).empty() && !arguments.has("moves")))) {
    return solve_collection(arguments, session, console);
  }
  Json fields = read_solve_fields(read_game_or_picture(arguments, console), arguments, console);
  ProofOutput output(arguments, {}, console);
  output.ask_for_proof(fields, {});
  const Signals& signals = catch_interrupt();
  const Json solution = output.save_proof(session.call("solve", std::move(fields), {}, signals));
  console.print(arguments.has("json") ? to_line(solution)
                                      : solution_text(solution, arguments.has("checks-only"), console));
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
           flag::turn(),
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
