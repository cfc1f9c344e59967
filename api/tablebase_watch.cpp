#include "api/tablebase_watch.hpp"

namespace chuhe::api {

const Tablebases* TablebaseWatch::current() {
  const std::lock_guard lock(mutex_);
  if (folder_) {
    auto listed = std::make_shared<const Tablebases>(*folder_);  // it reads only the files' names
    const std::vector<Endgame> before = known_.back() ? known_.back()->endgames() : std::vector<Endgame>();
    if (listed->endgames() != before) known_.push_back(std::move(listed));
  }
  return known_.back().get();
}

}  // namespace chuhe::api
