#pragma once

// Each line that a batch writes says where it stands in its run, so that a file which is copied by itself still shows
// whether it is complete.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "records/text/json_lines.hpp"

namespace chuhe {

struct PlaceInRun {
  std::string run;  // the same for all shards of one input and one set of filters
  int shard = 1;
  int shards = 1;
  std::uint64_t item = 1;              // in its shard
  std::optional<std::uint64_t> total;  // of items in all shards; only a shard's last item has it
};

// An item's `run`.
Json run_json(const PlaceInRun& place);

// Which items of which runs have been seen.
class RunLedger {
 public:
  // Fails if `run` is not what run_json() wrote.
  std::optional<Phrase> add(const Json& run);
  // For a file whose lines have no `run`. Version 0.1.0 kept a shard's number in a hidden file beside it instead.
  void add_note_beside(const std::string& path);
  // Each shard that is missing or incomplete; at most the first hundred.
  std::vector<Phrase> gaps() const;

 private:
  struct Run {
    std::map<int, std::set<std::uint64_t>> items_by_shard;
    std::optional<std::uint64_t> total;
  };

  // By id and number of shards. The id is empty for notes, which do not count items.
  std::map<std::pair<std::string, int>, Run> runs_;
};

}  // namespace chuhe
