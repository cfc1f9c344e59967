#include "study/batch/batch_input.hpp"

#include <fmt/ranges.h>

#include <filesystem>
#include <set>

#include "platform/hash.hpp"
#include "platform/output_file.hpp"
#include "platform/terminal.hpp"

namespace chuhe {
namespace {

std::string hash_text(const std::vector<std::string>& parts) {
  return fmt::format("{:016x}", hash_of(fmt::format("{}", fmt::join(parts, "\n"))));
}

}  // namespace

bool is_stream(const std::string& path) { return path == "-" || names_open_stream(path) || is_device_or_pipe(path); }

BatchInput::BatchInput(BatchSources sources, const Tablebases* tablebases)
    : sources_(std::move(sources)),
      tablebases_(tablebases),
      selection_(open_files(), sources_.filters),
      has_stream_(std::any_of(files_.begin(), files_.end(), is_stream)) {
  if (!has_stream_) {
    std::transform(files_.begin(), files_.end(), std::back_inserter(fingerprints_), fingerprint_of_file);
  }
  // Finding the last item takes reading past it, which would keep a program at the other end of a pipe waiting.
  const Filters& filters = selection_.filters();
  if (has_stream_ && filters.shards == 1) return;
  // Without the files' names, as machines may have them in different places.
  const std::string run = hash_text({hash_text(fingerprints_), sources_.filters_text});
  place_ = {run, filters.shard + 1, filters.shards, 0};
}

Collection BatchInput::open_files() {
  Collection collection = sources_.open();
  files_with_output_ = collection.files();
  for (const std::string& file : files_with_output_) {
    const auto is_same = [&file](const std::string& other) {
      std::error_code ignored;
      return std::filesystem::equivalent(file, other, ignored);
    };
    if (std::ranges::any_of(sources_.written, is_same) && std::ranges::count(sources_.named, file) == 0) {
      collection.leave_out(file);
    }
  }
  files_ = collection.files();
  return collection;
}

std::string BatchInput::fingerprint() const {
  return fmt::format("{}-{}-{}", files_.size(), hash_text(files_), hash_text(fingerprints_));
}

Selection BatchInput::open_again() const {
  Collection collection = sources_.open();
  // What has come into a folder since the start is no part of the run.
  const std::set<std::string> known(files_.begin(), files_.end());
  for (const std::string& file : std::vector(collection.files())) {
    if (!known.contains(file)) collection.leave_out(file);
  }
  return {std::move(collection), selection_.filters()};
}

DigestSource BatchInput::read_again() const {
  struct Reading {
    std::optional<Selection> selection;
    std::optional<Record> next;
    RunDigest digest;
  };
  return [this, reading = std::make_shared<Reading>()]() -> std::optional<RunDigest> {
    if (!reading->selection) reading->next = reading->selection.emplace(open_again()).next();
    if (!reading->next) return std::nullopt;
    reading->digest.add(*reading->next, tablebases_);
    reading->next = reading->selection->next();
    return reading->next ? reading->digest : reading->digest.as_last();
  };
}

void BatchInput::read_ahead(const Signals& signals) {
  auto record = selection_.next();
  if (record) {
    if (place_) ++place_->item;
    if (!has_stream_) digest_.add(*record, tablebases_);
    ahead_.push_back({std::move(*record), selection_.progress(), place_, digest_});
    return;
  }
  has_ended_ = true;
  if (!has_stream_) change_ = find_change(signals);
  if (change_ || !place_ || ahead_.empty()) return;
  ahead_.back().place->total = selection_.given_to_all_shards();
  ahead_.back().digest = digest_.as_last();
}

std::optional<Phrase> BatchInput::find_change(const Signals& signals) const {
  for (std::size_t index = 0; index < files_.size(); ++index) {
    if (fingerprint_of_file(files_[index]) == fingerprints_[index]) continue;
    return phrase("{} was changed or taken away during the run", "{} 在运行期间被改动或移走了", files_[index]);
  }
  // A file that was away when its turn came may be back by now.
  const DigestSource input = read_again();
  RunDigest now = RunDigest().as_last();
  for (auto digest = input(); digest && !signals.stop; digest = input()) now = *digest;
  if (now.records == digest_.as_last().records) return std::nullopt;
  return Phrase{"an input was away or changed for a part of the run", "有输入文件在运行期间一度被改动或移走"};
}

bool BatchInput::is_barren() {
  constexpr std::size_t kMostHeldBack = 10'000;
  const auto has_found = [this] { return !ahead_.empty() && ahead_.back().record.status() != Record::Status::refused; };
  while (!has_ended_ && !has_found() && ahead_.size() < kMostHeldBack) read_ahead({});
  // A shard may rightly be empty.
  return has_ended_ && selection_.given_to_all_shards() == ahead_.size();
}

std::optional<BatchItem> BatchInput::next(const Signals& signals) {
  while (!has_ended_ && ahead_.size() < (place_ ? 2U : 1U)) read_ahead(signals);
  if (ahead_.empty()) return std::nullopt;
  BatchItem item = std::move(ahead_.front());
  ahead_.pop_front();
  return item;
}

}  // namespace chuhe
