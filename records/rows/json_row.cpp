#include "records/rows/json_row.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "records/rows/outcome.hpp"
#include "records/rows/row.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

std::string plain_value(const Json& value) {
  if (value.is_null()) return {};
  return value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// A move may be an object: {"move": "h2e2"}, or {"from": "h2", "to": "e2"}.
std::string move_of_element(const Json& element) {
  if (element.is_array()) {
    std::string moves;
    for (const Json& each : element) moves.append(moves.empty() ? "" : " ").append(move_of_element(each));
    return moves;
  }
  if (!element.is_object()) return plain_value(element);
  if (element.contains("from") && element.contains("to")) {
    return plain_value(element["from"]) + plain_value(element["to"]);
  }
  std::string moves;
  for (const auto& field : element.items()) {
    std::string text = plain_value(field.value());
    const Role role = role_named(field.key());
    if (!field.value().is_string() || !starts_like_moves(text)) continue;
    if (role == Role::move) return text;
    if (role == Role::red || role == Role::black || side_of_moves_named(field.key()) || moves.empty()) {
      moves += text + ' ';
    }
  }
  return moves.empty() ? "unreadable" : moves;
}

bool is_list_of_moves(const std::string& name, const Json& value) {
  if (!value.is_array()) return false;
  const Role role = role_named(name);
  return role == Role::moves || role == Role::move || role == Role::continuation || role == Role::solution;
}

bool names_a_player(const std::string& name) {
  const Role role = role_named(name);
  return role == Role::red || role == Role::black || role == Role::player || role == Role::opponent;
}

bool has_field_for(Role role, const Json& value) {
  if (!value.is_structured()) return false;
  for (const auto& field : value.items()) {
    if ((value.is_object() && role_named(field.key()) == role) || has_field_for(role, field.value())) return true;
  }
  return false;
}

// As in {"g1": {"moves": …}, "g2": {"moves": …}}, whose inner fields must not be merged into one row.
bool holds_several_items(const Json& object) {
  if (std::count_if(object.begin(), object.end(), std::mem_fn(&Json::is_structured)) < 2) return false;
  for (const auto& field : object.items()) {
    const Role role = role_named(field.key());
    if ((role == Role::position || role == Role::moves) && !field.value().is_object()) return false;
  }
  const auto holders_of = [&object](Role role) {
    return std::count_if(object.begin(), object.end(),
                         [role](const Json& value) { return has_field_for(role, value); });
  };
  return holders_of(Role::position) > 1 || holders_of(Role::moves) > 1;
}

struct JsonFields {
  Cells names;
  Cells cells;
  bool has_nested_items = false;

  // "red": {"name": "Ann", "elo": 1500} gives `red` and `red_elo`.
  void add(const std::string& name, const Json& value, bool may_open) {
    const Role role = role_named(name);
    if (value.is_object() && may_open) {
      for (const auto& field : value.items()) {
        const bool is_group = role == Role::other && (name == "tags" || tag_named(field.key()) != field.key() ||
                                                      tag_named(ascii_lower(field.key())) == field.key());
        const bool is_player = names_a_player(name) && field.key() == "name";
        add(is_player  ? name
            : is_group ? field.key()
                       : name + '_' + field.key(),
            field.value(), names_a_player(field.key()));
        has_nested_items |= role_named(field.key()) == Role::position || role_named(field.key()) == Role::moves;
      }
      return;
    }
    std::string cell = cell_of_field(name, value);
    if (value.is_structured() && !is_list_of_moves(name, value)) {
      has_nested_items |= resembles_fen(cell) || holds_a_move(plain_form(cell));
      if (role == Role::position) return;  // a list of positions, or a board as an array
    }
    names.push_back(name);
    cells.push_back(std::move(cell));
  }
};

// Beside the players, a list of single moves is their game, whatever its name.
bool is_game_of_players(const Json& value, const Json& object) {
  if (!value.is_array() || value.empty() || count_if_only_moves(plain_form(move_of_element(value[0]))) != 1) {
    return false;
  }
  bool has_player = false;
  for (const auto& field : object.items()) {
    const Role role = role_named(field.key());
    if (role == Role::moves || role == Role::position) return false;
    has_player |= names_a_player(field.key());
  }
  return has_player;
}

// Where no name says that a value is an item, a path or a version number must not be refused as one.
std::optional<Record> unless_mistaken(Record record, const Columns& columns, const Cells& row) {
  const bool has_whole_fen = find_fen(plain_form(columns.cell(row, Role::position))).has_value();
  return has_whole_fen || record.status() != Record::Status::refused ? std::optional(std::move(record)) : std::nullopt;
}

}  // namespace

std::string cell_of_field(const std::string& name, const Json& value) {
  return is_list_of_moves(name, value) ? move_of_element(value) : plain_value(value);
}

void name_by_key(Record& record, const std::string& key) {
  if (role_named(key) == Role::other && !record.tags.find("Title")) record.tags.set("Title", key);
}

std::optional<Record> record_of_object(const Json& object, int line) {
  if (holds_several_items(object)) return std::nullopt;
  JsonFields fields;
  for (const auto& field : object.items()) {
    fields.add(is_game_of_players(field.value(), object) ? "moves" : field.key(), field.value(), true);
  }
  if (fields.names.empty()) return std::nullopt;
  const Columns columns(fields.names, {&fields.cells, 1});
  const auto is_named = [&](Role role) {
    const auto column = columns.find(role);
    return column && role_named(fields.names[*column]) != Role::other;
  };
  // With no name to go by, it must not be a mere holder of items, such as {"first": FEN, "second": FEN}.
  const bool has_one_item = !fields.has_nested_items && std::ranges::count_if(fields.cells, is_item_cell) == 1;
  const bool has_moves = is_named(Role::moves) && !columns.moves_in(fields.cells).empty();
  if (is_named(Role::position) || has_moves) return record_of_row(columns, fields.cells, line);
  if (!columns.holds_items() || !has_one_item) return std::nullopt;
  return unless_mistaken(record_of_row(columns, fields.cells, line), columns, fields.cells);
}

std::optional<Record> record_of_list(const Json& list, const std::string& title, int line,
                                     std::optional<Phrase>& guess) {
  if (!list.is_array() || list.empty()) return std::nullopt;
  Cells row;
  for (const Json& element : list) row.push_back(plain_value(element));
  const auto has_several_moves = [](const std::string& cell) { return count_if_only_moves(plain_form(cell)) > 1; };
  if (std::ranges::count_if(row, resembles_fen) > 1 || std::ranges::count_if(row, has_several_moves) > 1) {
    return std::nullopt;
  }
  const Columns columns({}, {&row, 1});
  columns.gather_moves(row);
  if (!columns.has(Role::position) && !has_several_moves(columns.moves_in(row))) return std::nullopt;
  Record record = record_of_row(columns, row, line);
  name_by_key(record, title);
  guess = guess_at_players(columns);
  return unless_mistaken(std::move(record), columns, row);
}

}  // namespace chuhe
