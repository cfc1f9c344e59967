#include "study/batch/shards.hpp"

#include <fstream>

#include "study/batch/resumable_output.hpp"

namespace chuhe {

Json run_json(const PlaceInRun& place) {
  Json json{{"id", place.run}, {"shard", place.shard}, {"shards", place.shards}, {"item", place.item}};
  if (place.total) json["total"] = *place.total;
  return json;
}

std::optional<Phrase> RunLedger::add(const Json& run) try {
  const int shards = run.at("shards");
  const int shard = run.at("shard");
  if (shard < 1 || shard > shards) throw std::out_of_range("shard");
  Run& entry = runs_[{run.at("id").get<std::string>(), shards}];
  entry.items_by_shard[shard].insert(run.at("item").get<std::uint64_t>());
  if (run.contains("total")) entry.total = run["total"].get<std::uint64_t>();
  return std::nullopt;
} catch (const std::exception&) {
  return Phrase{R"(its "run" is not as batch wrote it)", "它的 run 字段不是 batch 写出的样子"};
}

void RunLedger::add_note_beside(const std::string& path) {
  std::ifstream note(Path(ResumableOutput::side_file(path, "shard")));
  std::string magic;
  if (int version = 0, shard = 0, shards = 0; note >> magic >> version >> shard >> shards) {
    runs_[{"", shards}].items_by_shard.try_emplace(shard);
  }
}

std::vector<Phrase> RunLedger::gaps() const {
  constexpr std::size_t kMostGaps = 100;
  std::vector<Phrase> gaps;
  for (const auto& [key, run] : runs_) {
    const std::uint64_t shards = std::max(key.second, 0);
    // With fewer items than shards, the last shards are rightly empty.
    const std::uint64_t last = std::min(shards, run.total.value_or(shards));
    for (std::uint64_t shard = 1; shard <= last && gaps.size() < kMostGaps; ++shard) {
      const Phrase name =
          shards == 1 ? Phrase{"a batch", "一次 batch 的结果"} : phrase("shard {}/{}", "第 {}/{} 份", shard, shards);
      const auto found = run.items_by_shard.find(static_cast<int>(shard));
      if (found == run.items_by_shard.end()) {
        gaps.push_back(phrase("{} is missing from the report", "报告里缺少{}", name));
      } else if (const std::uint64_t present = found->second.size(); run.total) {
        const std::uint64_t due = (*run.total - shard) / shards + 1;
        if (present >= due) continue;
        gaps.push_back(phrase("{} is incomplete: only {} of its {} items are here",
                              "{0}不完整：应有 {2} 个，只有 {1} 个", name, present, due));
      } else if (!key.first.empty()) {
        gaps.push_back(phrase("{} has not finished, or was cut short: {} of its items are here",
                              "{}还没有完成，或者被截断了：现有 {} 个", name, present));
      }
    }
  }
  return gaps;
}

}  // namespace chuhe
