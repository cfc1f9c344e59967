#pragma once

#include "endgames/tablebases.hpp"
#include "platform/hash.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

// Hashes of what a run's items have depended on so far, apart from its settings.
struct RunDigest {
  std::uint64_t records = 1;
  std::uint64_t tables = 1;  // those within the records' reach

  // For an item that a resumed run must do again.
  static RunDigest unrepeatable() { return {0, 0}; }

  void add(const Record& record, const Tablebases* tablebases) {
    records = hash_of(to_line(record_json(record, Language::english)), records);
    const int first_ply = record.kind == Record::Kind::position ? record.game.plies() : 0;
    const std::string in_reach = tablebases != nullptr ? tablebases->name_within_reach(record.game, first_ply) : "";
    if (!in_reach.empty()) tables = hash_of(in_reach, tables);
  }
  // The last item is written differently, with its run's total.
  RunDigest as_last() const { return {hash_of("last", records), tables}; }
  bool operator==(const RunDigest&) const = default;
};

}  // namespace chuhe
