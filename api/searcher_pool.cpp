#include "api/searcher_pool.hpp"

#include <algorithm>
#include <utility>

namespace chuhe::api {

Analysis SearcherPool::search(const SearchRequest& request, bool starts_afresh, const Signals& signals,
                              const AnalysisListener& listener) {
  const Game& game = request.game;
  const auto release = [this](Slot* taken) { give_back(*taken); };
  const std::unique_ptr<Slot, decltype(release)> slot(
      &take({game.position().key(), game.position_at(std::max(game.plies() - 1, 0)).key()}), release);
  if (std::exchange(slot->rules, request.rules) != request.rules || starts_afresh) slot->searcher.clear();
  return slot->searcher.search(request, signals, listener);
}

SearcherPool::Slot& SearcherPool::take(const Place& place) {
  // A page asks for the next position just as it drops the last, whose search then takes a moment to stop.
  constexpr Milliseconds kTimeToStop{100};
  const auto is_near = [&place](const Slot& slot) { return slot.place.is_next_to(place); };
  const auto is_near_and_idle = [&](const Slot& slot) { return is_near(slot) && !slot.is_busy; };
  std::unique_lock lock(mutex_);
  freed_.wait_for(lock, kTimeToStop, [&] {
    return std::ranges::any_of(slots_, is_near_and_idle) || std::ranges::none_of(slots_, is_near);
  });
  auto slot = std::ranges::find_if(slots_, is_near_and_idle);
  if (slot == slots_.end()) slot = std::ranges::find(slots_, false, &Slot::is_busy);
  if (slot == slots_.end()) slot = slots_.emplace(slots_.end(), hash_megabytes_, threads_);
  slot->is_busy = true;
  slot->place = place;
  return *slot;
}

void SearcherPool::give_back(Slot& slot) {
  constexpr std::size_t kMostKept = 4;  // so that a rush does not hold its memory for ever
  const std::lock_guard lock(mutex_);
  const auto own = std::ranges::find_if(slots_, [&slot](const Slot& each) { return &each == &slot; });
  slot.is_busy = false;
  if (slots_.size() > kMostKept) {
    slots_.erase(own);
  } else {
    slots_.splice(slots_.end(), slots_, own);
  }
  freed_.notify_all();
}

}  // namespace chuhe::api
