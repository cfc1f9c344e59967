#pragma once

#include <mutex>

#include "api/settings.hpp"

namespace chuhe::api {

// A session's tablebases, with those that are built while it runs. Any thread may call it.
class TablebaseWatch {
 public:
  explicit TablebaseWatch(const Settings& settings)
      : folder_(settings.watched_tablebases), known_{settings.tablebases} {}

  // Null if there are none. It lasts as long as the watch, since a search may still be using it.
  const Tablebases* current();

 private:
  const std::optional<Path> folder_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<const Tablebases>> known_;
};

}  // namespace chuhe::api
