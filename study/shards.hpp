#pragma once

// A shard's lines are just those of an unsharded run, so which shard a file is, is kept in a hidden file beside it:
// "chuhe-shard 1 I N".

#include <fstream>
#include <map>
#include <set>

#include "records/io/output_file.hpp"
#include "study/resumable_output.hpp"

namespace chuhe {

// `shard` is from 1. An unsharded output has no note.
[[nodiscard]] inline std::optional<Phrase> note_shard(const std::string& path, int shard, int shards) {
  const std::string note = ResumableOutput::side_file(path, "shard");
  if (shards > 1) return replace_file(note, fmt::format("chuhe-shard 1 {} {}\n", shard, shards));
  std::remove(note.c_str());
  return std::nullopt;
}

// "2/3" for each shard that the notes of these files call for, but that is not among them; at most the first hundred.
inline std::vector<std::string> missing_shards(const std::vector<std::string>& files) {
  std::map<int, std::set<int>> present;
  for (const std::string& file : files) {
    std::ifstream note(ResumableOutput::side_file(file, "shard"));
    std::string magic;
    if (int version = 0, shard = 0, shards = 0; note >> magic >> version >> shard >> shards && version == 1) {
      present[shards].insert(shard);
    }
  }
  std::vector<std::string> missing;
  for (const auto& [shards, found] : present) {
    for (int shard = 1; shard <= shards && missing.size() < 100; ++shard) {
      if (!found.contains(shard)) missing.push_back(fmt::format("{}/{}", shard, shards));
    }
  }
  return missing;
}

}  // namespace chuhe
