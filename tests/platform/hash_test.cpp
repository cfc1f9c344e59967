#include "platform/hash.hpp"

#include "platform/checksummed_format.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {

// The values are those of xxHash 0.8.1's XXH3_64bits(). Stored files depend on them.
TEST(Hash, IsXxh3HoweverTheBytesAreCut) {
  EXPECT_EQ(hash_of(""), 0x2D06800538D394C2U);
  Hasher hasher;
  for (int count = 0; count < 1000; ++count) hasher.add("chuhe");
  EXPECT_EQ(hasher.value(), 0x99FDC3C841D08B83U);
  EXPECT_EQ(fingerprint_of_file(Scratch().write("a", "chuhe")), "5-71b1dab9ba525cf9");
}

TEST(ChecksummedFormat, ReadsBothKindsOfChecksumAndNoticesAnyChangedByte) {
  constexpr ChecksummedFormat kFormat{.magic = "TESTFILE", .version = 2, .header_size = 12};
  std::string old("TESTFILE\1\0\0\0body", 16);
  put_number(old, 0x6696D5A6, 4);  // FNV-1a
  for (const std::string& file : {old, with_checksum(kFormat.header() + "body")}) {
    EXPECT_EQ(kFormat.fault_of(file, {}), std::nullopt);
    for (std::size_t at = 0; at < file.size(); ++at) {
      std::string damaged = file;
      damaged[at] ^= 1;
      EXPECT_NE(kFormat.fault_of(damaged, {}), std::nullopt) << at;
    }
  }
}

}  // namespace chuhe
