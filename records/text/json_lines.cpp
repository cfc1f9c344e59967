#include "records/text/json_lines.hpp"

#include "core/fen.hpp"
#include "core/notation/write_move.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/checksummed_format.hpp"
#include "records/branches.hpp"
#include "records/marks.hpp"
#include "records/replay.hpp"

namespace chuhe {
namespace {

// Each is keyed by the ply that it follows.
void add_remark(Json& line, int ply, const Remark& remark) {
  if (!remark.comment.empty()) line["comments"][std::to_string(ply)] = remark.comment;
  if (remark.mark != 0) line["marks"][std::to_string(ply)] = mark_text(remark.mark);
}

void add_tree(Json& json, const MoveTree& tree) {
  add_remark(json, 0, tree[kRoot].remark);
  const std::vector<Branch> branches = branches_of(tree);
  for (int ply = 1; const int node : branches.front().nodes) add_remark(json, ply++, tree[node].remark);
  for (const Branch& branch : std::span(branches).subspan(1)) {
    Json line{{"parent", branch.parent}, {"ply", branch.first_ply}, {"moves", Json::array()}};
    for (int ply = branch.first_ply; const int node : branch.nodes) {
      line["moves"].push_back(to_iccs(tree[node].move));
      add_remark(line, ply++, tree[node].remark);
    }
    json["variations"].push_back(std::move(line));
  }
}

// These throw what nlohmann/json does if a field has the wrong type, or std::bad_optional_access for a missing ply.
void read_branch(const Json& line, Branch branch, std::vector<Branch>& branches, Draft& draft) {
  int node = node_at(branches, branch.parent, branch.first_ply - 1).value();
  for (const Json& move : line.value("moves", Json::array())) {
    branch.nodes.push_back(node = draft.add_move(node, move_by_name(move.get<std::string>(), draft.first_line)));
  }
  branches.push_back(std::move(branch));
  const auto remark_at = [&](const std::string& ply) -> Remark& {
    const int last = static_cast<int>(branches.size()) - 1;
    return draft.moves[node_at(branches, last, parse_number<int>(ply).value()).value()].remark;
  };
  const Json comments = line.value("comments", Json::object());
  const Json marks = line.value("marks", Json::object());
  for (const auto& entry : comments.items()) {
    std::string& comment = remark_at(entry.key()).comment;
    comment = entry.value().get<std::string>();
    drop_zero_bytes(comment);  // not tidy_comment(), as the rest must read back exactly
  }
  for (const auto& entry : marks.items()) remark_at(entry.key()).mark = parse_mark(entry.value().get<std::string>());
}

Record read_item(const Json& item, int line) {
  if (!item.contains("fen") && item.contains("error")) {
    const auto error = item["error"].get<std::string>();
    return unreadable({error, error}, line);
  }
  if (!item.contains("fen") && !item.contains("moves")) {
    return unreadable({R"(the object has neither "fen" nor "moves")", "这个对象既没有 fen，也没有 moves"}, line);
  }
  Draft draft{.first_line = line, .gives_points = true};
  const Json tags = item.value("tags", Json::object());
  for (const auto& tag : tags.items()) {
    const Json& value = tag.value();
    if (!value.is_null()) draft.tags.add(tag.key(), value.is_string() ? value.get<std::string>() : value.dump());
  }
  draft.fen = item.value("fen", "");
  if (const std::string earlier = item.value("error", ""); !earlier.empty()) {
    draft.warnings.push_back({line, phrase("it was already incomplete: {}", "它原本就不完整：{}", earlier), true});
  }
  if (!draft.tags.find("Result")) draft.result = standard_result(item.value("result", "*"));
  std::vector<Branch> branches;
  read_branch(item, {}, branches, draft);
  for (const Json& variation : item.value("variations", Json::array())) {
    const int parent = variation.at("parent");
    if (parent < 0 || parent >= std::ssize(branches)) throw std::bad_optional_access();
    read_branch(variation, {parent, std::max(variation.at("ply").get<int>(), 0), {}}, branches, draft);
  }
  Record record = replay(std::move(draft));
  record.result = standard_result(item.value("result", record.result)).value_or("*");
  const bool is_position = item.value("kind", item.contains("moves") ? "game" : "position") == std::string("position");
  record.kind = is_position ? Record::Kind::position : Record::Kind::game;
  const bool has_solution = is_position && item.contains("final_fen") && item["final_fen"] == item.value("fen", "");
  if (has_solution) record.game = Game(record.game.start());
  return record;
}

// Copying a value recurses, and an object finds its keys one by one, so depth and width are checked before parsing.
bool has_usual_shape(std::string_view json) {
  constexpr std::size_t kDeepest = 16;
  constexpr int kMostKeys = kMaxGamePlies + 1;
  std::vector<int> keys{0};  // so far, in each open value
  bool is_in_string = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char byte = json[at];
    is_in_string ^= byte == '"';
    if (is_in_string) {
      at += byte == '\\' ? 1 : 0;
    } else if (byte == '{' || byte == '[') {
      if (keys.size() > kDeepest) return false;
      keys.push_back(0);
    } else if ((byte == '}' || byte == ']') && keys.size() > 1) {
      keys.pop_back();
    } else if (byte == ':' && ++keys.back() > kMostKeys) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::string to_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

Result<Json> parse_item(std::string_view line) {
  if (!has_usual_shape(line)) {
    return phrase("\"{}\" is nested too deeply, or has too many fields", "“{}”嵌套太深，或字段太多", excerpt(line));
  }
  Json item = Json::parse(line, nullptr, false);
  if (!item.is_object()) {
    return phrase("\"{}\" is not a whole JSON object", "“{}”不是完整的 JSON 对象", excerpt(line));
  }
  // Another tool may have made it a string, or 1.0.
  const Json given = item.value("format_version", Json(kItemFormatVersion));
  const auto version = parse_number<double>(given.is_string() ? given.get<std::string>() : given.dump());
  if (!version || !(*version >= 0 && *version <= UINT32_MAX)) {
    return phrase("format_version must be a number, not {}", "format_version 应为数字，而不是 {}",
                  excerpt(given.dump()));
  }
  if (*version > kItemFormatVersion) {
    return unknown_format_version(static_cast<std::uint32_t>(*version), kItemFormatVersion);
  }
  return item;
}

Json moves_json(std::span<const Move> moves) {
  Json::array_t list;
  list.reserve(moves.size());
  for (const Move move : moves) list.emplace_back(to_iccs(move));
  return list;
}

Json record_json(const Record& record, Language language) {
  constexpr KeyedArray<Record::Status, const char*, 3> kStatuses{"read", "partly_read", "refused"};
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(20);  // growing copies every value
  json["format_version"] = kItemFormatVersion;
  json["source"] = record.source;
  json["index"] = record.index;
  json["status"] = kStatuses[record.status()];
  Json tags = Json::object();
  for (const auto& [name, value] : record.tags.all()) tags[name] = value;
  json["tags"] = std::move(tags);
  if (const std::string& impossible = record.impossible_start;
      !impossible.empty() || record.status() != Record::Status::refused) {
    json["kind"] = record.kind == Record::Kind::game ? "game" : "position";
    json["fen"] = impossible.empty() ? to_fen(record.game.start()) : impossible;
    json["moves"] = moves_json(record.game.moves());
    for (const int node : record.game.plies() == 0 ? record.tree.main_line() : std::vector<int>()) {
      json["moves"].push_back(to_iccs(record.tree[node].move));  // a position's solution
    }
    json["final_fen"] = impossible.empty() ? to_fen(record.game.position()) : impossible;
    json["result"] = record.result;
  }
  add_tree(json, record.tree);
  if (record.error) {
    json["error"] = describe(record, *record.error).in(language);
    if (record.error->line > 0) json["line"] = record.error->line;
  }
  for (const Problem& warning : record.warnings) json["warnings"].push_back(describe(record, warning).in(language));
  return json;
}

Record record_of_json(const Json& item, int line) {
  try {
    // Tools that rewrite JSON as a table put null in the fields that an item lacks.
    if (!item.is_object() || std::none_of(item.begin(), item.end(), std::mem_fn(&Json::is_null))) {
      return read_item(item, line);
    }
    Json filled = Json::object();
    for (const auto& field : item.items()) {
      if (!field.value().is_null()) filled[field.key()] = field.value();
    }
    return read_item(filled, line);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    return unreadable(phrase("a field is wrong: {}", "字段有误：{}", cause.substr(cause.find(' ') + 1)), line);
  } catch (const std::bad_optional_access&) {
    return unreadable({"a variation or a comment names a ply that is not there", "变着或注释所指的着法不存在"}, line);
  }
}

}  // namespace chuhe
