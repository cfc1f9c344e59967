#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "records/collection.hpp"
#include "records/date.hpp"
#include "records/key_set.hpp"

namespace chuhe {

struct Filters {
  std::vector<std::string> players;  // parts of names, any of which will do
  std::optional<Date> since;
  std::optional<Date> until;
  std::optional<std::string> result;
  bool drops_duplicates = false;
  // Of what the filters pass, every `shards`-th item, starting with number `shard`, from 0.
  int shard = 0;
  int shards = 1;
};

// What became of the items. Each is counted once, and over all shards the counts add up to the whole.
struct Census {
  std::uint64_t read = 0;
  std::uint64_t partly_read = 0;
  std::uint64_t refused = 0;
  std::uint64_t duplicates = 0;
  std::uint64_t filtered_out = 0;
  std::uint64_t undated = 0;  // of those filtered out, for having no date to compare

  std::uint64_t total() const { return read + partly_read + refused + duplicates + filtered_out; }
  bool is_all_refused() const { return refused > 0 && refused == total(); }
};

// The items of a collection that pass the filters. A refused one always does, since it might have been wanted.
class Selection {
 public:
  Selection(Collection collection, Filters filters);

  std::optional<Record> next();
  double progress() const { return collection_.progress(); }
  const Filters& filters() const { return filters_; }
  const Census& census() const { return census_; }

 private:
  enum class Fit : std::uint8_t { passes, fails, is_undated };
  Fit fit_of(const Record& record) const;

  Collection collection_;
  Filters filters_;
  KeySet seen_;
  Census census_;
  std::uint64_t given_ = 0;  // to any shard
};

}  // namespace chuhe
