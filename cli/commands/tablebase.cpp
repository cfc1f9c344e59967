#include <fmt/ranges.h>

#include <map>

#include "cli/collection_flags.hpp"
#include "cli/knowledge.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/output/text_table.hpp"
#include "core/rules/judge.hpp"
#include "endgames/build.hpp"
#include "platform/byte_source.hpp"
#include "platform/interrupt.hpp"
#include "study/game_words.hpp"
#include "study/tablebase_answers.hpp"

namespace chuhe {
namespace {

Phrase name_of(const Endgame& endgame) {
  return {endgame.name(), fmt::format("{}（{}）", endgame.chinese_name(), endgame.name())};
}

std::vector<Endgame> read_endgames(const Arguments& arguments) {
  std::vector<Endgame> wanted = arguments.has("common") ? common_endgames() : std::vector<Endgame>();
  // Unquoted, "R v AABB" arrives as three operands.
  if (const auto whole = Endgame::parse(fmt::format("{}", fmt::join(arguments.operands(), " ")))) {
    wanted.push_back(*whole);
  } else {
    for (const std::string& name : arguments.operands()) wanted.push_back(or_refuse(Endgame::parse(name)));
  }
  if (wanted.empty()) {
    throw Refusal{
        {"name an ending, such as KRvKAABB, or give --common", "请指定残局，例如 车对士象全，或加上 --common"}};
  }
  return wanted;
}

Phrase describe(const Endgame& endgame, const PerSide<TableStatistics>& statistics) {
  const TableStatistics& red = statistics[Side::red];
  const auto share = [&red](std::uint64_t count) {
    return 100.0 * static_cast<double>(count) / static_cast<double>(red.wins + red.draws + red.losses + red.unknown);
  };
  return phrase(
      "{}: the first side, to move, wins {:.1f}%, draws {:.1f}%, loses {:.1f}%; longest mate {}; by perpetual check "
      "{}, unknown {}; verified",
      "{}：前者先走，胜 {:.1f}%，和 {:.1f}%，负 {:.1f}%；最长 {} 步杀；因长将定胜负 {} 个，未知 {} 个；已校验",
      name_of(endgame), share(red.wins), share(red.draws), share(red.losses),
      (std::max(red.longest_mate, statistics[Side::black].longest_mate) + 1) / 2,
      with_commas(red.by_rule + statistics[Side::black].by_rule),
      with_commas(red.unknown + statistics[Side::black].unknown));
}

ExitStatus run_tablebase_build(const Arguments& arguments, Console& console) {
  const std::filesystem::path folder = tablebase_folder(arguments);
  const std::vector<Endgame> needed = or_refuse(tables_to_build(read_endgames(arguments), folder));
  if (needed.empty()) {
    console.print_line(phrase("Already built, in {}", "已经生成过了，在 {}", printable(folder.string())));
    return ExitStatus::done;
  }
  double total = 0;
  double largest = 0;
  for (const Endgame& endgame : needed) {
    total += 2 * EndgameIndex::positions_a_side(endgame);
    largest = std::max(largest, 2 * EndgameIndex::positions_a_side(endgame));
  }
  // Two bytes a position for the table in hand, and as much again for those below it; files take about a third of one.
  console.note(
      phrase("Tables to build in {}: {}, with {} positions; about {:.0f} MB of memory and up to {:.0f} MB on disk",
             "要在 {} 生成 {} 个残局库，共 {} 个局面；约需 {:.0f} MB 内存，至多 {:.0f} MB 磁盘", folder.string(),
             needed.size(), with_commas(std::llround(total)), 20 + 5 * largest / 1e6, 1 + total / 2e6));
  const Signals& signals = catch_interrupt();
  double done = 0;
  for (ProgressBar progress(console);
       const Endgame& endgame : arguments.has("estimate") ? std::vector<Endgame>() : needed) {
    const double size = 2 * EndgameIndex::positions_a_side(endgame);
    const auto show = [&](double share) { progress.update((done + share * size) / total, endgame.name()); };
    const auto statistics = or_refuse(build_table(endgame, folder, read_threads(arguments), signals, show));
    if (!statistics) {
      console.note({"Interrupted. The finished tables are kept; repeat the command to go on.",
                    "已中断。已完成的残局库都已保存；重新运行即可继续。"});
      return ExitStatus::interrupted;
    }
    console.print_line(describe(endgame, *statistics));
    done += size;
  }
  return ExitStatus::done;
}

ExitStatus run_tablebase_probe(const Arguments& arguments, Console& console) {
  const Game game = read_game(arguments, arguments.operands());
  const Position& position = game.position();
  const Board& board = position.board();
  const Rules rules = read_rules(arguments);
  const Notation notation = read_notation(arguments, console);
  const Tablebases tablebases(tablebase_folder(arguments));
  if (const auto verdict = judge(game, rules); verdict && count_legal_moves(board) > 0) {
    console.complain(phrase("the game is already over, which the table does not know. {}",
                            "棋局已经结束，残局库并不知道这一点。{}", describe(*verdict)));
  }
  for (int ply = game.plies(); ply > 0; --ply) {
    if (game.plies_since_same(ply) == 0) continue;
    console.complain({"the table ignores the repetitions among the moves; chuhe analyze takes them into account",
                      "残局库不考虑已走着法中的重复局面；chuhe analyze 会考虑"});
    break;
  }
  const auto moves = tablebases.rate_moves(board);
  if (!moves) {
    const Endgame endgame = Endgame::of(board);
    or_refuse(tables_to_build({&endgame, 1}, tablebases.folder()));  // it may be too large to build
    const std::vector<Endgame> all = endgame.with_all_below();
    for (std::size_t left = all.size(); left > 0; --left) {
      refuse_on(tablebases.fault_of(all[left - 1]));
    }
  }
  if (arguments.has("json")) {
    console.print(to_line(probe_json(tablebases, position, rules, console.language())));
  } else {
    const Side side = position.side_to_move();
    MoveLimitJudge status(tablebases, rules);
    console.print_line(phrase("{}: {}", "{}：{}", name_of(Endgame::of(board)),
                              describe(*tablebases.probe(board), side, status.status_of(position))));
    if (const std::vector<Move> line = tablebases.main_line(board); !line.empty()) {
      console.print(line_text(board, line, notation) + '\n');
    }
    TextTable table("  ");
    for (const auto& [move, value] : moves.value()) {
      table.add({write_move(board, move, notation),
                 console.say(describe(value, side, status.status_of(position.after(move))))});
    }
    console.print('\n' + table.render());
  }
  warn_of_damaged_tables(&tablebases, console);
  return ExitStatus::done;
}

ExitStatus run_tablebase_list(const Arguments& arguments, Console& console) {
  refuse_operands(arguments);
  const Tablebases tablebases(tablebase_folder(arguments));
  console.print_line(phrase("Tables in {}: {}", "{} 里有 {} 个残局库", printable(tablebases.folder().string()),
                            tablebases.endgames().size()));
  TextTable table("  ", "<<>");
  table.add({console.say({"Termination", "残局"}), "", console.say({"Bytes", "字节"})});
  bool has_fault = false;
  for (const Endgame& endgame : tablebases.endgames()) {
    table.add(
        {endgame.name(), endgame.chinese_name(), with_commas(size_of_input(tablebases.path_of(endgame)).value_or(0))});
    if (const auto fault = Tablebases(tablebases.folder()).fault_of(endgame)) {
      console.complain(*fault);
      has_fault = true;
    }
  }
  console.print(table.render());
  return has_fault ? ExitStatus::some_input_failed : ExitStatus::done;
}

ExitStatus run_tablebase_count(const Arguments& arguments, Console& console) {
  constexpr int kMostAttackers = 4;  // no ending with more is small enough
  Selection selection(open_collection(arguments), read_filters(arguments));
  Accountant accountant(console);
  std::map<std::string, int> games;
  while (const auto record = selection.next()) {
    accountant.report(*record);
    for (int ply = 0; ply <= record->game.plies(); ++ply) {
      const Board& board = record->game.position_at(ply).board();
      const bool is_new = ply == 0 || board.material_key() != record->game.position_at(ply - 1).board().material_key();
      if (is_new &&
          (board.attacking_pieces(Side::red) | board.attacking_pieces(Side::black)).count() <= kMostAttackers) {
        ++games[Endgame::of(board).name()];
      }
    }
  }
  std::vector<std::pair<std::string, int>> ranked(games.begin(), games.end());
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.second > b.second; });
  TextTable table("", "<<>>");
  table.add({console.say({"Termination", "残局"}), "", console.say({"Games", "对局"}),
             console.say({"Positions a side", "每方局面数"})});
  for (const auto& [name, count] : ranked) {
    const Endgame endgame = *Endgame::parse(name);
    const double positions = EndgameIndex::positions_a_side(endgame);
    if (endgame.needs_table() && positions <= EndgameIndex::kMostPositionsASide) {
      table.add({name, endgame.chinese_name(), std::to_string(count), with_commas(std::llround(positions))});
    }
  }
  console.print(table.render());
  return accountant.close(selection);
}

}  // namespace

std::vector<Command> tablebase_commands() {
  return {{"tablebase build",
           "ENDING...",
           {"Work out an ending exactly, with those that it depends on", "精确计算一种残局，以及它所依赖的残局"},
           "chuhe tablebase build KRvKAABB",
           {{"common", "", {"the endings that practical play meets most", "实战中最常见的残局"}},
            {"estimate", "", {"only say how much it would take", "只估计所需的资源"}},
            flag::tablebases(),
            flag::threads()},
           run_tablebase_build},
          {"tablebase probe",
           "POSITION",
           {"List every move of an ending with its result", "列出残局里每步棋的结果"},
           "chuhe tablebase probe \"3k5/4a4/9/9/9/9/9/2N6/9/4K4 w\"",
           {flag::moves(), flag::tablebases(), flag::notation(), flag::move_limit(), flag::json()},
           run_tablebase_probe},
          {"tablebase list",
           "",
           {"List the tables, and check their files", "列出残局库，并检查文件"},
           "chuhe tablebase list",
           {flag::tablebases()},
           run_tablebase_list},
          {"tablebase count",
           "PATH...",
           {"Count how often games reach each ending that can be built", "统计棋谱里各种可生成的残局出现了多少次"},
           "chuhe tablebase count examples",
           with_collection_flags({}),
           run_tablebase_count}};
}

}  // namespace chuhe
