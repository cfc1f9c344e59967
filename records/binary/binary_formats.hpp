#pragma once

// The game files that are not text. Each is small, and is read whole.

#include <string>

#include "records/draft.hpp"
#include "records/io/encoding.hpp"

namespace chuhe {

struct BinaryFile {
  std::string bytes;
  TextDecoder& decoder;  // for its strings; it outlasts the records

  // The format's own encoding, which holds unless the user has given one.
  void assume(const std::string& encoding) const {
    if (!decoder.has_encoding()) decoder = TextDecoder(encoding);
  }
};
using BinaryReader = RecordSource (*)(BinaryFile);

inline constexpr std::size_t kBytesToRecogniseBinary = 1028;
// Null for text. Only formats that have no magic number are told by `name`.
BinaryReader binary_reader_for(std::string_view start, const std::string& name);

Draft read_xqf(const BinaryFile& file);
Draft read_cbr(const BinaryFile& file);
RecordSource read_cbl(BinaryFile file);
RecordSource read_old_cbl(BinaryFile file);

// The files of game servers.
Draft read_mxq(const BinaryFile& file);
Draft read_17pk_ccm(const BinaryFile& file);
Draft read_china_games_ccm(const BinaryFile& file);
Draft read_ourgame(const BinaryFile& file);
Draft read_old_ourgame(const BinaryFile& file);

}  // namespace chuhe
