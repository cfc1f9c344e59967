// Pasted text has titles and sentences among its moves. A sentence's moves are not played, and a title parts two games.

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"
#include "records/text/move_runs.hpp"
#include "records/text/pgn_reader.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

// The first moves of each run of lines between blank ones, from the current line on.
std::vector<std::vector<WrittenMove>> moves_of_paragraphs(LineReader& lines) {
  constexpr std::size_t kLinesToLookAt = 20;
  constexpr std::size_t kLongestStart = 200;
  std::vector<std::u32string> texts(1);
  for (std::size_t ahead = 0; ahead < kLinesToLookAt && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string_view line = trim(*lines.peek(ahead));
    if (line.empty()) texts.emplace_back();
    texts.back() += U' ' + plain_form(line.substr(0, kLongestStart));
  }
  std::vector<std::vector<WrittenMove>> paragraphs;
  for (const std::u32string& text : texts) {
    if (auto moves = leading_moves(text, 2 * kPliesToTellAGame); !moves.empty()) paragraphs.push_back(std::move(moves));
  }
  return paragraphs;
}

}  // namespace

// Only where neither tags nor move numbers say so.
bool PgnReader::line_opens_another_game() {
  const Draft& game = now_.game;
  if (!game.has_moves() || now_.has_pgn_tags) return false;
  if (!now_.is_numbered && is_game_title(plain_)) return true;
  const auto start = start_of_moves(plain_);
  if (!start || move_number_length(rest().substr(plain_.find_first_not_of(' '))) > 0) return false;
  if (*start == 0 && paragraph_opens_another_game()) return true;
  std::u32string text = plain_.substr(*start, 20 * kPliesToTellAGame);
  for (std::size_t ahead = 1; ahead < kPliesToTellAGame && lines_.peek(ahead) != nullptr; ++ahead) {
    text += U' ' + plain_form(std::string_view(*lines_.peek(ahead)).substr(0, 20 * kPliesToTellAGame));
  }
  const bool has_title = *start > 0 || !title_.empty();
  const std::size_t needed = has_title && !now_.is_numbered ? 2 : kPliesToTellAGame;
  const std::vector<WrittenMove> moves = leading_moves(text, kPliesToTellAGame);
  if (moves.size() < needed || !fit_usual_start(std::span(moves).first(needed))) return false;
  return has_title || cannot_go_on_with(moves);
}

// A blank line parts two games if the moves after it can start one, unless this game has had blank lines before.
bool PgnReader::paragraph_opens_another_game() {
  if (now_.blank_after_ply != now_.main_plies || now_.has_words_since_move || now_.game.tags.find("FEN")) return false;
  const auto paragraphs = moves_of_paragraphs(lines_);
  const auto opens_game = [fewest = now_.is_numbered ? kPliesToTellAGame : 2](const std::vector<WrittenMove>& moves) {
    return moves.size() >= fewest && fit_usual_start(moves);
  };
  if (paragraphs.empty() || !opens_game(paragraphs[0])) return false;
  const bool may_be_double_spaced = now_.main_plies <= 2 && paragraphs[0].size() == 2;
  if (may_be_double_spaced && !std::ranges::all_of(paragraphs, opens_game)) return false;
  if (!now_.game.result && !cannot_go_on_with(paragraphs[0])) {
    warn(lines_.line_number(), {"the moves after the blank line were read as another game; if they are more of this "
                                "one, number the moves",
                                "已把空行之后的着法当作另一局棋；如果是同一局，请给着法标上回合数"});
  }
  return true;
}

// False also where that cannot be told.
bool PgnReader::cannot_go_on_with(std::span<const WrittenMove> moves) const {
  const Draft& game = now_.game;
  constexpr int kLongestToTry = 1000;
  if (game.tags.find("FEN") || now_.main_plies > kLongestToTry) return false;
  std::vector<WrittenMove> line;
  for (const int node : game.moves.main_line()) {
    if (!game.moves[node].move) return false;
    line.push_back(*game.moves[node].move);
  }
  if (!fit_usual_start(line)) return false;
  line.insert(line.end(), moves.begin(), moves.end());
  return !fit_usual_start(line);
}

// A blank line may end a game, and a short line of words may be the title of the moves after it.
void PgnReader::note_line_end() {
  constexpr std::size_t kLongestTitle = 60;
  if (now_.blank_after_ply == 0 && plain_.find_first_not_of(' ') == plain_.npos) now_.blank_after_ply = now_.main_plies;
  if (!has_move_on_line_ && !is_in_sentence_) return;
  now_.has_words_since_move = !has_move_on_line_;
  const std::u32string_view line = std::u32string_view(plain_).substr(0, plain_.find_last_not_of(' ') + 1);
  const bool is_title = !has_move_on_line_ && line.size() <= kLongestTitle && !line.ends_with('.') &&
                        line.find(U'。') == line.npos && is_title_of_moves(line);
  title_ = is_title ? title_before(written_, plain_, line.size()) : "";
}

// Called at a game's first move.
void PgnReader::take_title() {
  const std::u32string_view before = std::u32string_view(plain_).substr(0, at_);
  now_.game.says_black_starts |= before.find(U"..") != before.npos || before.find(U'…') != before.npos ||
                                 before.starts_with(U'黑') || same_letters(to_utf8(before.substr(0, 5)), "black");
  if (!now_.game.tags.all().empty() || dialect_ == Dialect::cell) return;
  const auto start = start_of_moves(plain_);
  now_.game.tags.set("Title", start > 0U ? title_before(written_, plain_, *start) : title_);
}

// "Red P7+1 is usual here", "兵七进一也可以".
bool PgnReader::opens_sentence(const ScannedMove& move) const {
  if (has_move_on_line_ && end_of_prose_ == 0 && !follows_side_label_) return false;
  std::u32string_view after = rest().substr(move.length);
  const bool needs_number = now_.is_numbered && now_.variations.empty() && now_.plies_since_number >= 2;
  if (needs_number || (now_.is_numbered && follows_side_label_)) {
    for (int moves = 0; moves < 8 && starts_with_move(after); ++moves) {
      after.remove_prefix(after.find_first_not_of(U" ,"));
      const auto next = scan_move(after);
      if (!next) return false;
      after.remove_prefix(next->length);
    }
    return starts_with_sentence(after);
  }
  const std::size_t word = after.find_first_not_of(U" ,");
  const bool runs_on = word == 0 || (word != after.npos && after[word] >= 'a' && after[word] <= 'z');
  return runs_on && starts_with_sentence(after);
}

// A title, an advert or a remark may name a move: "第3课：炮二平五的变化". A label may stand before moves, though.
bool PgnReader::is_mentioned_in_prose(const ScannedMove& move) {
  if (now_.follows_move_number || dialect_ == Dialect::cell) return false;
  if (!is_in_sentence_) {
    is_in_sentence_ = opens_sentence(move);
    return is_in_sentence_ || (end_of_prose_ == at_ && at_ > 0);
  }
  const bool is_after_label = plain_[end_of_prose_ - 1] == ':';
  const int moves = count_if_only_moves(rest());
  if (!now_.game.has_moves()) return moves < (is_after_label ? 1 : 2);
  return !is_after_label || moves == 0 || is_title_of_moves(std::u32string_view(plain_).substr(0, end_of_prose_));
}

// One move in a sentence is a remark, and in a numbered game so are several, unless they could be a game themselves.
void PgnReader::pass_mention(const ScannedMove& move) {
  const std::u32string_view mention = rest();
  end_of_prose_ = at_ += move.length;
  if (has_reported_mention_) return;
  const std::vector<WrittenMove> run = leading_moves(mention, kPliesToTellAGame);
  const bool may_be_played = !now_.is_numbered && now_.game.has_moves() && !now_.game.result;
  const bool is_game = run.size() == kPliesToTellAGame && fit_usual_start(run);
  if (!may_be_played && !is_game) return;
  has_reported_mention_ = run.size() > 1;
  const std::string text = to_utf8(mention.substr(0, move.length));
  now_.game.warnings.push_back(
      {lines_.line_number(),
       run.size() > 1
           ? phrase("the moves from {} on stand in a sentence or after a title, and were not read",
                    "从 {} 起的着法在一句话当中或标题之后，没有读入", text)
           : phrase("{} stands in a sentence, and was not read as a move", "{} 在一句话当中，没有当作着法读入", text),
       run.size() > 1});
}

}  // namespace chuhe
