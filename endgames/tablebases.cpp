#include "endgames/tablebases.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <unordered_set>

#include "core/rules/judge.hpp"
#include "platform/byte_source.hpp"
#include "platform/checksummed_format.hpp"

namespace chuhe {
namespace {

// Board::material_key() of some board with these pieces.
std::uint32_t material_key_of(const Endgame& endgame, bool is_swapped) {
  PerSquare<Piece> pieces{};
  std::size_t next = 0;
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      for (int count = endgame.count(side, type); count > 0; --count) {
        pieces[kSquares[next++]] = {is_swapped ? opponent(side) : side, type};
      }
    }
  }
  return Board(pieces, Side::red).material_key();
}

Result<std::unique_ptr<TableFile>> read_table(const Endgame& endgame, const Path& path) {
  const auto source = open_file(path);
  if (!source) return source.error();
  auto bytes = read_whole(**source, SIZE_MAX);
  if (!bytes) return bytes.error();
  return TableFile::parse(endgame, std::move(*bytes));
}

}  // namespace

Tablebases::Tablebases(std::span<const Path> folders) : folder_(folders.front()) {
  std::map<std::string, Path> path_by_name;
  for (const Path& each : folders) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(each, error), end; !error && entry != end; entry.increment(error)) {
      const Path& path = entry->path();
      if (path.extension() == TableFile::kExtension) path_by_name.try_emplace(path_text(path.stem()), path);
    }
  }
  for (const auto& [name, path] : path_by_name) {
    const auto endgame = Endgame::parse(name);
    if (!endgame || endgame->name() != name) continue;
    const Table& table = tables_.emplace_back(*endgame, path);
    for (const bool is_swapped : {false, true}) by_material_[material_key_of(*endgame, is_swapped)] = &table;
  }
}

std::string Tablebases::name_within_reach(const Game& game, int first_ply) const {
  // Every table can be reached from the start, but a line with more captures than this decides no search.
  constexpr int kMostCaptures = 12;
  std::vector<Endgame> materials;
  for (int ply = first_ply; ply <= game.plies(); ++ply) {
    const Board& board = game.position_at(ply).board();
    const bool is_new = ply == first_ply || board.material_key() != game.position_at(ply - 1).board().material_key();
    if (is_new) materials.push_back(Endgame::of(board));
  }
  int count = 0;
  std::uint64_t sum = 0;
  for (const Table& table : tables_) {
    const auto leads_there = [&table](const Endgame& material) {
      return table.endgame.captures_from(material).value_or(INT32_MAX) <= kMostCaptures;
    };
    if (std::none_of(materials.begin(), materials.end(), leads_there)) continue;
    ++count;
    sum = hash_of(table.endgame.name() + table.stored_checksum(), sum);
  }
  return count == 0 ? "" : fmt::format("{} tables {:016x}", count, sum);
}

Path Tablebases::path_of(const Endgame& endgame) const {
  return folder_ / (endgame.name() + std::string(TableFile::kExtension));
}

std::vector<Endgame> Tablebases::endgames() const {
  std::vector<Endgame> all;
  for (const Table& table : tables_) all.push_back(table.endgame);
  return all;
}

const TableFile* Tablebases::Table::file() const {
  std::call_once(once, [this] {
    if (auto parsed = read_table(endgame, path)) {
      loaded = std::move(*parsed);
    } else {
      fault = phrase("cannot use {}: {}; chuhe tablebase build {} makes it again",
                     "无法使用 {}：{}；可以用 chuhe tablebase build {} 重新生成", path, parsed.error(), endgame.name());
      has_fault = true;
    }
  });
  return loaded.get();
}

const std::string& Tablebases::Table::stored_checksum() const {
  std::call_once(checksum_once, [this] {
    checksum_bytes.resize(kChecksumSize);
    std::ifstream(path, std::ios::binary)
        .seekg(-kChecksumSize, std::ios::end)
        .read(checksum_bytes.data(), kChecksumSize);
  });
  return checksum_bytes;
}

std::optional<Phrase> Tablebases::fault_of(const Endgame& endgame) const {
  const auto found = by_material_.find(material_key_of(endgame, false));
  if (found != by_material_.end()) {
    return found->second->file() != nullptr ? std::nullopt : std::optional(found->second->fault);
  }
  return phrase("there is no table for {0} in {1}; make it with: chuhe tablebase build {0}",
                "{1} 里没有 {0} 的残局库；可以这样生成：chuhe tablebase build {0}", endgame.name(), folder_);
}

std::vector<Phrase> Tablebases::faults() const {
  std::vector<Phrase> all;
  for (const Table& table : tables_) {
    if (table.has_fault) all.push_back(table.fault);
  }
  return all;
}

std::optional<TableValue> Tablebases::probe(const Board& board) const {
  if (has_no_attacker(board)) return count_legal_moves(board) == 0 ? TableValue::loss(0) : TableValue::draw();
  const auto found = by_material_.find(board.material_key());
  const TableFile* file = found != by_material_.end() ? found->second->file() : nullptr;
  return file != nullptr ? std::optional(file->value_of(board)) : std::nullopt;
}

std::optional<std::vector<Tablebases::RatedMove>> Tablebases::rate_moves(const Board& board) const {
  if (!probe(board)) return std::nullopt;
  std::vector<RatedMove> moves;
  for (const Move move : legal_moves(board)) {
    const auto value = probe(board.after(move));
    if (!value) return std::nullopt;
    moves.push_back({move, value->before()});
  }
  // Of equal moves, a capture restarts the move limit, and a check could make a perpetual one mutual.
  const auto merit = [&board](const RatedMove& rated) {
    return std::tuple(rated.value.merit(), board.is_capture(rated.move),
                      rated.value.is_mate() || !gives_check(board, rated.move));
  };
  std::stable_sort(moves.begin(), moves.end(),
                   [&](const RatedMove& a, const RatedMove& b) { return merit(a) > merit(b); });
  return moves;
}

std::vector<Move> Tablebases::main_line(Board board) const {
  std::vector<Move> line;
  for (std::unordered_set<Key> seen; seen.insert(board.key()).second; board.play(line.back())) {
    const auto moves = rate_moves(board);
    if (!moves || moves->empty() || !moves->front().value.is_decided()) break;
    line.push_back(moves->front().move);
  }
  return line;
}

}  // namespace chuhe
