#include <map>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/branches.hpp"
#include "records/replay.hpp"
#include "records/shared_layouts.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/text_formats.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kFieldOpener = "[dhtmlxq_";

std::string unescaped_field(std::string_view value) {
  std::u32string text;
  const std::u32string written = to_utf32(replaced(value, "||", "\n"));
  for (std::size_t at = 0; at < written.size(); ++at) {
    const std::string digits = written.substr(at, 2) == U"\\u" ? to_utf8(written.substr(at + 2, 4)) : "";
    std::uint32_t code = 0;
    const bool is_escape =
        digits.size() == 4 && std::from_chars(digits.data(), digits.data() + 4, code, 16).ptr == digits.data() + 4;
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    text += is_escape && !is_surrogate ? code : written[at];
    at += is_escape && !is_surrogate ? 5 : 0;
  }
  return to_utf8(text);
}

// The numbers in a name such as "move_0_5_1" or "comment12". Empty if anything else follows the prefix.
std::vector<int> numbers_after(std::string_view name, std::string_view prefix) {
  std::vector<int> numbers;
  if (!name.starts_with(prefix)) return {};
  for (const std::string_view word : split_words(name.substr(prefix.size()), "_")) {
    const auto number = parse_number<int>(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

// Collects the fields of one game, which may come in any order.
class DhtmlXqGame {
 public:
  explicit DhtmlXqGame(int line) : draft_{.first_line = line, .gives_points = true} {}

  bool starts_next_game(std::string_view name) const { return same_letters(name, "movelist") && lines_.contains(0); }

  void add_field(std::string_view written_name, std::string_view value, int line) {
    const std::string name = ascii_lower(written_name);
    const auto known = std::find_if(kDhtmlXqTags.begin(), kDhtmlXqTags.end(),
                                    [&name](const auto& entry) { return entry.first == name; });
    if (const auto place = name == "movelist" ? std::vector{0, 1, 0} : numbers_after(name, "move_");
        place.size() == 3) {
      if (!trim(value).empty() || !lines_.contains(place[2])) {
        lines_[place[2]] = {place[0], place[1], std::string(value), line};
      }
    } else if (const auto ply = numbers_after(name, "comment"); ply.size() == 1 || ply.size() == 2) {
      comments_[{ply.size() == 2 ? ply[0] : 0, ply.back()}] = unescaped_field(value);
    } else if (name == "binit") {
      read_slots(trim(value), line);
    } else if (name.starts_with(kDhtmlXqTagEscape)) {
      draft_.tags.set(written_name.substr(kDhtmlXqTagEscape.size()), unescaped_field(value));
    } else if (std::ranges::count(kDhtmlXqPageFields, name) == 0) {
      draft_.tags.set(known != kDhtmlXqTags.end() ? known->second : written_name, unescaped_field(value));
    }
  }

  Record finish() && {
    std::vector<Branch> branches;
    std::map<int, int> branch_of_line;
    for (const auto& [number, line] : (lines_.try_emplace(0), lines_)) {
      const auto parent = branch_of_line.find(line.parent);
      const auto anchor = number == 0                      ? kRoot
                          : parent != branch_of_line.end() ? node_at(branches, parent->second, line.first_ply - 1)
                                                           : std::nullopt;
      if (!anchor) {
        lose(line.line, phrase("variation {} starts from a move that is not there", "变着 {} 的起点不存在", number));
        continue;
      }
      branches.push_back({number == 0 ? 0 : parent->second, number == 0 ? 1 : line.first_ply,
                          add_digit_moves(draft_, *anchor, line.digits, line.line)});
      branch_of_line[number] = static_cast<int>(branches.size()) - 1;
    }
    for (const auto& [place, comment] : comments_) {
      const auto branch = branch_of_line.find(place.first);
      if (const auto node =
              branch != branch_of_line.end() ? node_at(branches, branch->second, place.second) : std::nullopt) {
        const Remark remark = remark_of(comment);
        draft_.moves[*node].remark.add_comment(remark.comment);
        draft_.moves[*node].remark.mark = remark.mark;
      } else if (!trim(comment).empty()) {
        lose(draft_.first_line, phrase("the comment \"{}\" belongs to a move that is not there",
                                       "注释“{}”所属的着法不存在", excerpt(comment)));
      }
    }
    return replay(std::move(draft_));
  }

  void fail(int line, Phrase cause) { draft_.fail(line, std::move(cause)); }

 private:
  struct MoveLine {
    int parent = 0;
    int first_ply = 1;
    std::string digits;
    int line = 0;
  };

  void lose(int line, Phrase cause) { draft_.warnings.push_back({line, std::move(cause), true}); }

  void read_slots(std::string_view digits, int line) {
    if (digits.empty()) return;
    draft_.fen_line = line;
    Slots slots;
    if (digits.size() == 2 * slots.size() && std::all_of(digits.begin(), digits.end(), is_digit)) {
      for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        slots[slot] = point_by_row(digits[2 * slot] - '0', digits[2 * slot + 1] - '0');
      }
      draft_.setup = setup_of(slots);
    } else {
      fail(line, phrase("binit should be 64 digits, not \"{}\"", "binit 应为 64 位数字，而不是“{}”", excerpt(digits)));
      draft_.is_unplayable = true;
    }
  }

  Draft draft_;
  std::map<int, MoveLine> lines_;                        // by number
  std::map<std::pair<int, int>, std::string> comments_;  // by line and ply
};

class DhtmlXqReader {
 public:
  explicit DhtmlXqReader(LineReader& lines) : lines_(lines) {}

  std::optional<Record> next() {
    std::optional<DhtmlXqGame> game;
    while (find("dhtmlxq", nullptr)) {
      const std::string_view before = std::string_view(lower_).substr(0, at_);
      const std::size_t name_at = at_ + kFieldOpener.size() - 1;
      const bool is_field = lower_[name_at - 1] == '_';
      if (game && !is_field && (before.ends_with('[') || before.ends_with("[/"))) break;
      const bool opens_field = is_field && before.ends_with('[');
      const std::size_t name_end = opens_field ? lower_.find_first_of("[]", at_) : std::string::npos;
      if (name_end == std::string::npos || lower_[name_end] != ']') {
        ++at_;
        continue;
      }
      const std::string name = line_.substr(name_at, name_end - name_at);
      if (game && game->starts_next_game(name)) break;
      const int line = lines_.line_number();
      if (!game) game.emplace(line);
      at_ = name_end + 1;
      std::string value;
      if (!find("[/dhtmlxq_", &value)) {
        game->fail(line, phrase("[DhtmlXQ_{}] is never closed", "[DhtmlXQ_{}] 缺少结束标记", excerpt(name)));
      }
      game->add_field(name, value, line);
    }
    return game ? std::optional(std::move(*game).finish()) : std::nullopt;
  }

 private:
  // Moves on to the next `lower_text`, and adds what it passes over to `passed`.
  bool find(std::string_view lower_text, std::string* passed) {
    while (true) {
      const std::size_t found = lower_.find(lower_text, at_);
      if (passed != nullptr && passed->size() < LineReader::kLongestLine) passed->append(line_, at_, found - at_);
      if (found != std::string::npos) {
        at_ = found;
        return true;
      }
      if (std::exchange(has_line_, false)) lines_.advance();
      has_line_ = lines_.peek() != nullptr;
      line_ = has_line_ ? *lines_.peek() : "";
      lower_ = ascii_lower(line_);
      at_ = 0;
      if (!has_line_) return false;
      if (passed != nullptr) *passed += '\n';
    }
  }

  LineReader& lines_;
  std::string line_;
  std::string lower_;
  std::size_t at_ = 0;
  bool has_line_ = false;
};

}  // namespace

std::vector<int> add_digit_moves(Draft& draft, int parent, std::string_view digits, int line) {
  std::string packed;
  for (const std::string_view word : split_words(digits)) packed += word;
  std::vector<int> nodes;
  for (std::size_t at = 0; at < packed.size(); at += 4) {
    const std::string text = packed.substr(at, 4);
    const bool is_move = text.size() == 4 && std::all_of(text.begin(), text.end(), is_digit);
    DraftMove move = is_move ? move_by_rows(text[0] - '0', text[1] - '0', text[2] - '0', text[3] - '0') : DraftMove{};
    move.text = text;
    move.line = line;
    nodes.push_back(parent = draft.add_move(parent, std::move(move)));
  }
  return nodes;
}

RecordSource read_dhtmlxq(LineReader& lines) {
  return [reader = std::make_shared<DhtmlXqReader>(lines)] { return reader->next(); };
}

}  // namespace chuhe
