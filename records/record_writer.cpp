#include "records/record_writer.hpp"

#include "core/fen.hpp"
#include "records/binary/xqf_writer.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/pgn_writer.hpp"

namespace chuhe {
namespace {

std::string fen_lines(const Game& game, WhichPositions which) {
  std::string text;
  const int last = which == WhichPositions::start ? 0 : game.plies();
  for (int ply = which == WhichPositions::all ? 0 : last; ply <= last; ++ply) {
    text += to_fen(game.position_at(ply)) + '\n';
  }
  return text;
}

}  // namespace

std::string write_record(const Record& record, const RecordStyle& style) {
  switch (style.format) {
    case RecordFormat::fen: return fen_lines(record.game, style.positions);
    case RecordFormat::xqf: return to_xqf(record);
    case RecordFormat::dhtmlxq: return to_dhtmlxq(record);
    case RecordFormat::pgn: break;
  }
  return to_pgn(record, style.notation);
}

}  // namespace chuhe
