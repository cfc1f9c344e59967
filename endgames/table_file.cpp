#include "endgames/table_file.hpp"

#include <zstd.h>

#include "platform/checksummed_format.hpp"

namespace chuhe {
namespace {

constexpr ChecksummedFormat kTableFormat{.magic = "CHUHETBL", .version = 2, .header_size = 16};

}  // namespace

std::string TableFile::serialise(const Endgame& endgame, std::span<const std::uint16_t> values) {
  constexpr int kCompressionLevel = 6;
  std::string bytes = kTableFormat.header();
  put_number(bytes, fnv1a(endgame.name()), 4);
  std::string blocks;
  std::string plain(std::size_t{2} * kBlock, '\0');
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  std::uint16_t value = 0;
  for (std::size_t first = 0; first < values.size(); first += kBlock) {
    for (std::size_t at = 0; at < kBlock; ++at) {
      if (first + at < values.size() && TableValue(values[first + at]) != TableValue::illegal()) {
        value = values[first + at];
      }
      plain[at] = static_cast<char>(value);
      plain[kBlock + at] = static_cast<char>(value >> 8U);
    }
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), kCompressionLevel);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    put_number(bytes, size, 4);
    blocks.append(packed, 0, size);
  }
  bytes += blocks;
  return with_checksum(std::move(bytes));
}

TableFile::TableFile(const Endgame& endgame, std::string bytes)
    : endgame_(endgame), index_(endgame), bytes_(std::move(bytes)), blocks_((index_.size() + kBlock - 1) / kBlock) {}

Result<std::unique_ptr<TableFile>> TableFile::parse(const Endgame& endgame, std::string bytes) {
  const Phrase is_foreign{"it is not a chuhe tablebase", "这不是 chuhe 的残局库文件"};
  if (auto fault = kTableFormat.fault_of(bytes, is_foreign)) return *fault;
  const std::size_t body = bytes.size() - kChecksumSize;
  if (get_number(bytes, 12, 4) != fnv1a(endgame.name()) ||
      EndgameIndex::positions_a_side(endgame) > EndgameIndex::kMostPositionsASide) {
    return Phrase{"it is the table of another ending", "它是另一种残局的文件"};
  }
  std::unique_ptr<TableFile> table(new TableFile(endgame, std::move(bytes)));
  const std::string_view all = table->bytes_;
  std::size_t start = kTableFormat.header_size + 4 * table->blocks_.size();
  for (std::size_t at = kTableFormat.header_size; Block & block : table->blocks_) {
    if (start > body) return damaged_file();
    block.packed = all.substr(start, get_number(all, std::exchange(at, at + 4), 4));
    start += block.packed.size();
  }
  if (start != body) return damaged_file();
  return table;
}

TableValue TableFile::value_of(const Board& board) const {
  const std::uint32_t index = index_.index_of(board, endgame_.is_swapped_on(board));
  Block& block = blocks_[index / kBlock];
  std::call_once(block.once, [&block] {
    block.bytes.resize(std::size_t{2} * kBlock);
    const std::size_t size =
        ZSTD_decompress(block.bytes.data(), block.bytes.size(), block.packed.data(), block.packed.size());
    if (size != block.bytes.size()) block.bytes.clear();
  });
  if (block.bytes.empty()) return TableValue::unknown();
  return TableValue(get_number(block.bytes, index % kBlock, 1) | get_number(block.bytes, kBlock + index % kBlock, 1)
                                                                     << 8U);
}

}  // namespace chuhe
