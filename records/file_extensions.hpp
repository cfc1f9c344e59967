#pragma once

// The extensions by which an output's name chooses its format, with spaces between.

#include "records/record_writer.hpp"

namespace chuhe {

inline constexpr std::string_view kJsonLinesExtensions = ".jsonl .ndjson";
inline constexpr std::string_view kPgnExtensions = ".pgn .txt";

constexpr std::string_view extensions_of(RecordFormat format) {
  return KeyedArray<RecordFormat, std::string_view, kRecordFormats.size()>{kPgnExtensions, ".fen .epd", ".xqf",
                                                                           ".ubb .dhtmlxq"}[format];
}

}  // namespace chuhe
