#include "records/pgn_writer.hpp"

#include <algorithm>

#include "core/fen.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

std::string tag_line(std::string_view name, std::string_view value) {
  std::string escaped;
  for (const char byte : value) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte == '\n' || byte == '\r' ? ' ' : byte;
  }
  return fmt::format("[{} \"{}\"]\n", name, escaped);
}

std::string_view format_name(Notation notation) {
  return notation == Notation::iccs ? "ICCS" : notation == Notation::wxf ? "WXF" : "Chinese";
}

}  // namespace

std::string to_pgn(const Record& record, Notation notation, std::span<const std::string> comments) {
  const Game& game = record.game;
  std::string pgn = tag_line("Game", "Chinese Chess");
  for (const auto& [name, value] : record.tags.all()) {
    const std::string lower = ascii_lower(name);
    if (lower != "game" && lower != "result" && lower != "fen" && lower != "format") pgn += tag_line(name, value);
  }
  pgn += tag_line("Result", record.result) + tag_line("FEN", to_fen(game.start())) +
         tag_line("Format", format_name(notation));

  for (int ply = 0; ply < game.plies(); ++ply) {
    const Position& position = game.position_at(ply);
    if (position.side_to_move() == Side::red || ply == 0) {
      pgn += fmt::format("\n{}.{}", position.move_number(), position.side_to_move() == Side::red ? "" : " ...");
    }
    pgn += " " + write_move(position.board(), game.moves()[ply], notation);
    if (static_cast<std::size_t>(ply) >= comments.size() || comments[ply].empty()) continue;
    std::string comment = comments[ply];
    std::replace(comment.begin(), comment.end(), '}', ')');  // PGN has no escape for it
    pgn += " {" + comment + "}";
  }
  return pgn + "\n" + record.result + "\n\n";
}

}  // namespace chuhe
