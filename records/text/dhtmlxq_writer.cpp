#include "core/fen.hpp"
#include "core/text/unicode.hpp"
#include "records/branches.hpp"
#include "records/marks.hpp"
#include "records/shared_layouts.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/pgn_tag.hpp"

namespace chuhe {
namespace {

std::string dhtmlxq_field(std::string_view name, std::string_view value) {
  std::string escaped = replaced(value, "\\u", "\\u005cu");
  escaped = replaced(replaced(replaced(escaped, "|", "\\u007c"), "[", "\\u005b"), "\n", "||");
  return fmt::format("[DhtmlXQ_{0}]{1}[/DhtmlXQ_{0}]\n", name, escaped);
}

std::string digits_of(Square square) { return fmt::format("{}{}", square.file(), row_of(square)); }

std::string field_name_for(std::string_view tag) {
  const std::string name = tag_name(tag);
  const std::string lower = ascii_lower(name);
  bool is_reserved = lower == "binit" || lower.starts_with("move") || lower.starts_with("comment") ||
                     lower.starts_with(kDhtmlXqTagEscape) || std::ranges::count(kDhtmlXqPageFields, lower) > 0;
  for (const auto& [field, own_tag] : kDhtmlXqTags) {
    if (same_letters(own_tag, tag)) return std::string(field);
    is_reserved |= field == lower;
  }
  return std::string(is_reserved ? kDhtmlXqTagEscape : "") + name;
}

std::string dhtmlxq_heading(const Record& record) {
  constexpr std::array<std::string_view, 4> kResults{"未知", "红胜", "黑胜", "和棋"};
  std::string text;
  for (const auto& [tag, value] : record.descriptive_tags()) {
    if (!value.empty()) text += dhtmlxq_field(field_name_for(tag), value);
  }
  const Position& start = record.game.start();
  std::string slots;
  for (const std::optional<Square>& slot : slots_of(start.board())) slots += slot ? digits_of(*slot) : "99";
  text += dhtmlxq_field("result", kResults[code_of_result(record.result)]) + dhtmlxq_field("binit", slots);
  const bool slots_say_all =
      start.side_to_move() == Side::red && start.counted_plies() == 0 && start.move_number() == 1;
  return slots_say_all ? text : text + dhtmlxq_field("fen", to_fen(start));
}

}  // namespace

std::string to_dhtmlxq(const Record& record) {
  const MoveTree& tree = record.tree;
  std::string lines;
  std::string comments;
  if (!tree[kRoot].remark.comment.empty()) comments = dhtmlxq_field("comment0", as_one_comment(tree[kRoot].remark));
  for (int number = 0; const Branch& branch : branches_of(tree)) {
    std::string digits;
    for (int ply = branch.first_ply; const int node : branch.nodes) {
      digits += digits_of(tree[node].move.from()) + digits_of(tree[node].move.to());
      if (const std::string comment = as_one_comment(tree[node].remark); !comment.empty()) {
        comments += dhtmlxq_field(
            number == 0 ? fmt::format("comment{}", ply) : fmt::format("comment{}_{}", number, ply), comment);
      }
      ++ply;
    }
    lines += dhtmlxq_field(
        number == 0 ? "movelist" : fmt::format("move_{}_{}_{}", branch.parent, branch.first_ply, number), digits);
    ++number;
  }
  return "[DhtmlXQ]\n" + dhtmlxq_heading(record) + lines + comments + "[/DhtmlXQ]\n\n";
}

}  // namespace chuhe
