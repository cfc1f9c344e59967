#include "study/book/book_builder.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "core/rules/verdict.hpp"
#include "search/searcher.hpp"

namespace chuhe {
namespace {

std::string text_about(const Record& record) {
  std::vector<std::string> parts;
  if (!record.player(Side::red).empty() || !record.player(Side::black).empty()) {
    parts.push_back(fmt::format("{} {} {}", record.player(Side::red), record.result, record.player(Side::black)));
  }
  for (const char* tag : {"Date", "Event"}) {
    if (const std::string_view value = record.tags.find(tag).value_or(""); !value.empty()) parts.emplace_back(value);
  }
  parts.push_back(fmt::format("{} #{}", record.source.substr(record.source.rfind('/') + 1), record.index));
  return fmt::format("{}", fmt::join(parts, ", "));
}

// The same for a game and its mirror image.
Key key_of_either_image(const Game& game) {
  std::array keys{game.start().key(), game.start().board().mirrored().key()};
  for (const Move move : game.moves()) {
    keys = {scramble(keys[0] + move.bits()), scramble(keys[1] + mirrored(move).bits())};
  }
  return std::min(keys[0], keys[1]);
}

}  // namespace

void BookBuilder::add(const Record& record) {
  const Game& game = record.game;
  if (game.plies() == 0 || !seen_.insert(key_of_either_image(game))) return;
  games_.push_back(text_about(record));
  for (int ply = 0; ply < std::min(game.plies(), plies_); ++ply) {
    if (game.plies_since_same(ply) != 0) continue;
    const Board& board = game.position_at(ply).board();
    const BookEntry entry = entry_for(board, game.moves()[ply]);
    const int half_points = record.result == "*"                                 ? -1
                            : record.result == result_text(std::nullopt)         ? 1
                            : record.result == result_text(board.side_to_move()) ? 2
                                                                                 : 0;
    occurrences_.push_back(
        {entry.key, static_cast<std::uint32_t>(games_.size()), entry.move, static_cast<std::int8_t>(half_points)});
  }
}

std::vector<BookEntry> BookBuilder::entries(std::uint32_t fewest_games) {
  // The mover's wins come first, to be the examples.
  const auto order = [](const Occurrence& each) {
    return std::tuple(each.key, each.move.bits(), -each.half_points, each.game);
  };
  std::sort(occurrences_.begin(), occurrences_.end(),
            [&](const Occurrence& a, const Occurrence& b) { return order(a) < order(b); });
  std::vector<BookEntry> entries;
  for (const Occurrence& each : occurrences_) {
    if (entries.empty() || entries.back().key != each.key || entries.back().move != each.move) {
      entries.push_back({each.key, each.move});
    }
    BookEntry& entry = entries.back();
    if (entry.games < entry.examples.size()) entry.examples[entry.games] = each.game;
    ++entry.games;
    entry.weight += each.half_points < 0 ? 1 : each.half_points;
    if (each.half_points >= 0) {
      ++(each.half_points == 2 ? entry.wins : each.half_points == 1 ? entry.draws : entry.losses);
    }
  }
  std::erase_if(entries, [fewest_games](const BookEntry& entry) { return entry.games < fewest_games; });
  return entries;
}

std::vector<BookEntry> grow_book(int positions, std::uint64_t nodes, int threads, const Signals& signals,
                                 const std::function<void(double)>& listener) {
  constexpr int kHashMegabytes = 64;
  constexpr double kLossThatHalvesWeight = 10;
  Searcher searcher(kHashMegabytes, threads);
  std::vector<BookEntry> entries;
  KeySet searched;
  std::multimap<double, Game, std::greater<>> waiting{{1.0, Game()}};  // by how often play would get there
  for (int done = 0; done < positions && !waiting.empty() && !signals.stop;) {
    const auto next = waiting.extract(waiting.begin());
    const Game& game = next.mapped();
    const Board& board = game.position().board();
    if (!searched.insert(std::min(board.key(), board.mirrored().key()))) continue;
    // The first moves matter most, and in a symmetrical position each is found twice.
    const int lines = (board.mirrored() == board ? 2 : 1) * (game.plies() == 0 ? 8 : game.plies() == 1 ? 4 : 3);
    const int largest_loss = game.plies() == 0 ? 30 : 12;
    const Analysis analysis =
        searcher.search({.game = game, .limits = {.nodes = nodes * lines}, .lines = lines}, signals);
    const std::size_t first = entries.size();
    std::vector<Move> kept;
    double total = 0;
    for (const Line& line : analysis.lines) {
      BookEntry entry = entry_for(board, line.moves.front());
      const int loss = analysis.lines.front().score - line.score;
      const auto is_same = [&entry](const BookEntry& other) { return other.move == entry.move; };
      if (loss > largest_loss ||
          std::any_of(entries.begin() + static_cast<std::ptrdiff_t>(first), entries.end(), is_same)) {
        continue;
      }
      total += entry.weight = std::lround(100 * std::exp2(-loss / kLossThatHalvesWeight));
      entries.push_back(entry);
      kept.push_back(line.moves.front());
    }
    for (std::size_t at = first; const Move move : kept) {
      waiting.emplace(next.key() * entries[at++].weight / total, game)->second.play(move);
    }
    listener(static_cast<double>(++done) / positions);
  }
  std::stable_sort(entries.begin(), entries.end(),
                   [](const BookEntry& a, const BookEntry& b) { return a.key < b.key; });
  return entries;
}

}  // namespace chuhe
