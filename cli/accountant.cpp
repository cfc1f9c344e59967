#include "cli/accountant.hpp"

namespace chuhe {

void Accountant::report(const Record& record, bool shows_error) {
  for (const Problem& warning : record.warnings) console_.complain(describe(record, warning));
  if (record.error && shows_error) console_.complain(describe(record, *record.error));
  has_usable_input_ |= !record.error || record.kind == Record::Kind::game;
}

ExitStatus Accountant::close(const Selection& selection) {
  const Census& census = selection.census();
  const Phrase fate = census.duplicates == 0 ? Phrase{}
                      : selection.filters().drops_duplicates
                          ? Phrase{" (left out)", "（已去掉）"}
                          : Phrase{" (kept; --unique leaves them out)", "（已保留；加 --unique 可去掉）"};
  const Phrase undated =
      census.undated == 0 ? Phrase{} : phrase(" ({} with no date)", "（其中 {} 个没有日期）", census.undated);
  const Phrase filtered =
      census.filtered_out == 0 ? Phrase{} : phrase(", {} filtered out{}", "，筛掉 {}{}", census.filtered_out, undated);
  const Phrase failed =
      engine_failures_ == 0 ? Phrase{} : phrase("; the engine failed on {}", "；引擎出错 {}", engine_failures_);
  console_.note(phrase("{} in all: {} read, {} partly read, {} refused, {} duplicate{}{}{}",
                       "共 {} 个：读入 {}，部分读入 {}，无法读取 {}，重复 {}{}{}{}", census.total(), census.read,
                       census.partly_read, census.refused, census.duplicates, fate, filtered, failed));
  // One shard's items say nothing of the whole input.
  if (census.is_all_refused() && selection.filters().shards == 1 && !has_usable_input_) return ExitStatus::unusable;
  return census.partly_read + census.refused + engine_failures_ > 0 ? ExitStatus::some_input_failed : ExitStatus::done;
}

}  // namespace chuhe
