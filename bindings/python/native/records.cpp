// A game as it was read. Python never changes one; it has a changed copy made.

#include "core/fen.hpp"
#include "core/position_text.hpp"
#include "core/rules/judge.hpp"
#include "exchange.hpp"
#include "records/rule_tags.hpp"
#include "study/json.hpp"

namespace chuhe::python {
namespace {

// The parent, the move, the comment and the mark. The root is first, and a parent comes before its children.
using NodeFields = std::tuple<int, int, nb::str, int>;
using TagFields = std::pair<nb::str, nb::str>;

std::vector<NodeFields> nodes_of(const Record& record) {
  std::vector<NodeFields> nodes;
  for (int node = 0; node < record.tree.size(); ++node) {
    const auto& [move, remark] = record.tree[node];
    nodes.emplace_back(record.tree.parent(node), number_of(move), str_of(remark.comment), remark.mark);
  }
  return nodes;
}

std::vector<int> main_line_of(const Record& record) {
  std::vector<int> line = record.tree.main_line();
  for (int& node : line) node = number_of(record.tree[node].move);
  return line;
}

// The rule set and the move limit, each None if it is the usual one.
nb::tuple rules_named_by(const Record& record) {
  const Rules rules = rules_in(record.tags, {});
  return nb::make_tuple(rules.set == Rules{}.set ? std::nullopt : std::optional(std::string(rules.set->keyword)),
                        rules == Rules{rules.set} ? std::nullopt : std::optional(rules.move_limit));
}

Remark remark_of(const nb::str& comment, int mark) {
  if (mark < 0 || mark > UINT8_MAX) {
    throw Refusal{phrase("nag should be from 0 to 255, not {}", "nag 应为 0 到 255，而不是 {}", mark)};
  }
  Remark remark{utf8_of(comment), static_cast<std::uint8_t>(mark)};
  drop_zero_bytes(remark.comment);
  return remark;
}

Record with_nodes(Record record, const std::vector<NodeFields>& nodes) {
  record.tree = {};
  std::vector<Board> boards;
  for (const auto& [parent, number, comment, mark] : nodes) {
    if (boards.empty()) {
      record.tree[kRoot].remark = remark_of(comment, mark);
      boards.push_back(record.game.start().board());
    } else {
      const Move move = legal_move_numbered(boards.at(parent), number);
      record.tree.add(parent, {move, remark_of(comment, mark)});
      boards.push_back(boards[parent].after(move));
    }
  }
  const bool is_solution = record.kind == Record::Kind::position && record.game.plies() == 0;
  if (is_solution) return record;
  record.game = Game(record.game.start());
  for (const int node : record.tree.main_line()) api::play_within_limit(record.game, record.tree[node].move);
  return record;
}

std::vector<TagFields> tags_of(const Record& record) {
  std::vector<TagFields> tags;
  for (const auto& [name, value] : record.tags.all()) tags.emplace_back(str_of(name), str_of(value));
  return tags;
}

std::string fen_tag_of(const Record& record) { return std::string(trim(record.tags.find("FEN").value_or(""))); }

// It has no moves until with_nodes() tries them again.
Record with_start_of_tag(Record record) {
  const std::string fen = fen_tag_of(record);
  const auto start = parse_position(fen.empty() ? "startpos" : fen);
  if (!start) throw Refusal{phrase("in the FEN header, {}", "FEN 标签里，{}", start.error())};
  if (to_fen(start->position()) == to_fen(record.game.start())) return record;
  if (record.game.plies() > 0) record.kind = Record::Kind::game;
  record.game = Game(start->position());
  record.tree = {};
  return record;
}

Record with_tags(Record record, const std::vector<TagFields>& tags) {
  const std::string earlier_fen = fen_tag_of(record);
  record.tags = {};
  for (const auto& [name, value] : tags) record.tags.add(utf8_of(name), utf8_of(value));
  if (record.tags.has_overflowed()) {
    throw Refusal{Refusal::Kind::too_large,
                  phrase("a game has at most {} headers", "一局棋最多有 {} 个标签", Tags::kMost)};
  }
  const std::string_view typed = record.tags.find("Result").value_or("*");
  const auto result = standard_result(typed);
  if (!result) {
    throw Refusal{phrase("Result should be 1-0, 0-1, 1/2-1/2 or *, not \"{}\"",
                         "Result 应为 1-0、0-1、1/2-1/2 或 *，而不是“{}”", excerpt(typed))};
  }
  record.result = *result;
  if (fen_tag_of(record) == earlier_fen) return record;
  return with_start_of_tag(std::move(record));
}

Record record_of_line(const Game& game, const Rules& rules) {
  Record record{.game = game};
  if (const auto verdict = judge(game, rules)) record.result = result_text(verdict->winner);
  if (rules != Rules{}) set_rule_tags(record.tags, rules);
  return record;
}

Record record_of_item(const std::string& json) {
  const Json item = fields_of(json);
  Record record = record_of_json(item, 0);
  if (record.error) throw Refusal{record.error->cause};
  if (item.contains("source") && item["source"].is_string()) record.source = item["source"];
  if (item.contains("index") && item["index"].is_number_integer()) record.index = item["index"];
  return record;
}

std::vector<nb::str> problems_of(const Record& record) {
  std::vector<nb::str> problems;
  if (record.error) problems.push_back(str_of(describe(record, *record.error)));
  for (const Problem& warning : record.warnings) problems.push_back(str_of(describe(record, warning)));
  return problems;
}

}  // namespace

void bind_records(nb::module_& module) {
  nb::class_<Record>(module, "Record")
      .def("source", [](const Record& record) { return str_of(record.source); })
      .def("index", [](const Record& record) { return record.index; })
      .def("is_refused", [](const Record& record) { return record.status() == Record::Status::refused; })
      .def("is_whole", [](const Record& record) { return record.status() == Record::Status::read; })
      .def("problems", problems_of)
      .def("result", [](const Record& record) { return record.result; })
      .def("tags", tags_of)
      .def("with_tags", with_tags)
      .def("nodes", nodes_of)
      .def("with_nodes", with_nodes)
      .def("opening_remark",
           [](const Record& record) {
             const Remark& remark = record.tree[kRoot].remark;
             return std::pair(str_of(remark.comment), int{remark.mark});
           })
      .def("start_fen", [](const Record& record) { return to_fen(record.game.start()); })
      .def("main_line", main_line_of)
      .def("named_rules", rules_named_by)
      .def("opening", [](const Record& record) { return to_line(opening_json(record.game)); })
      .def("json", [](const Record& record) { return to_line(record_json(record, chosen_language)); });
  module.def("record_of_line", record_of_line);
  module.def("record_of_item", record_of_item);
}

}  // namespace chuhe::python
