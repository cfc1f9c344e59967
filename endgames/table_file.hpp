#pragma once

// One ending's values, as a file:
//
//   "CHUHETBL"  magic
//   u32         format version, 2: values under the Asian rules, with no move limit, in the order of EndgameIndex
//   u32         FNV-1a of the ending's name
//   u32 ...     the size of each block
//   bytes ...   the blocks: zstd frames, each of the low bytes of 32,768 values and then their high bytes
//   u32         checksum of all the above
//
// Version 1 differs only in its kind of checksum. What stands for an illegal position is whatever compresses best.

#include <atomic>
#include <memory>
#include <mutex>
#include <span>

#include "endgames/endgame_index.hpp"
#include "endgames/table_value.hpp"

namespace chuhe {

class TableFile {
 public:
  static constexpr std::string_view kExtension = ".ctb";

  static std::string serialise(const Endgame& endgame, std::span<const std::uint16_t> values);
  static Result<std::unique_ptr<TableFile>> parse(const Endgame& endgame, std::string bytes);

  // Any thread may call it. A block is unpacked when it is first needed, and then kept.
  TableValue value_of(const Board& board) const;

 private:
  static constexpr std::uint32_t kBlock = 1 << 15;
  struct Block {
    std::string_view packed;
    std::once_flag once;
    std::string bytes;
  };

  TableFile(const Endgame& endgame, std::string bytes);

  Endgame endgame_;
  EndgameIndex index_;
  std::string bytes_;
  mutable std::vector<Block> blocks_;
};

}  // namespace chuhe
