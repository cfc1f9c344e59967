#pragma once

// The formats in which one record can be written by itself.

#include <array>
#include <string>

#include "core/notation/write_move.hpp"
#include "records/record.hpp"

namespace chuhe {

enum class RecordFormat : std::uint8_t { pgn, fen, xqf, dhtmlxq };
inline constexpr std::array kRecordFormats{RecordFormat::pgn, RecordFormat::fen, RecordFormat::xqf,
                                           RecordFormat::dhtmlxq};
constexpr std::string_view keyword_of(RecordFormat format) {
  return KeyedArray<RecordFormat, std::string_view, kRecordFormats.size()>{"pgn", "fen", "xqf", "dhtmlxq"}[format];
}
constexpr bool is_binary(RecordFormat format) { return format == RecordFormat::xqf; }

// Which positions of the main line a list of FENs has.
enum class WhichPositions : std::uint8_t { start, final, all };
inline constexpr std::array kWhichPositions{WhichPositions::start, WhichPositions::final, WhichPositions::all};
constexpr std::string_view keyword_of(WhichPositions which) {
  return KeyedArray<WhichPositions, std::string_view, kWhichPositions.size()>{"start", "final", "all"}[which];
}

struct RecordStyle {
  RecordFormat format = RecordFormat::pgn;
  Notation notation = Notation::iccs;
  WhichPositions positions = WhichPositions::final;
};

// UTF-8 text, or the bytes of a binary format.
std::string write_record(const Record& record, const RecordStyle& style);

}  // namespace chuhe
