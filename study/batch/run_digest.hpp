#pragma once

#include "core/bytes.hpp"
#include "endgames/tablebases.hpp"
#include "records/text/json_lines.hpp"

namespace chuhe {

// Checksums of what a run's items have depended on so far, apart from its settings.
struct RunDigest {
  std::uint32_t records = kFirstChecksum;
  std::uint32_t tables = kFirstChecksum;  // those within the records' reach

  // For an item that a resumed run must do again.
  static RunDigest unrepeatable() { return {0, 0}; }

  void add(const Record& record, const Tablebases* tablebases) {
    records = checksum(to_line(record_json(record, Language::english)), records);
    const int first_ply = record.kind == Record::Kind::position ? record.game.plies() : 0;
    if (tablebases != nullptr) tables = checksum(tablebases->name_within_reach(record.game, first_ply), tables);
  }
  // The last item is written differently, with its run's total.
  RunDigest as_last() const { return {checksum("last", records), tables}; }
  bool operator==(const RunDigest&) const = default;
};

}  // namespace chuhe
