#include "web/server/work_queue.hpp"

#include <algorithm>

#include "core/refusal.hpp"

namespace chuhe {

WorkQueue::Ticket::Ticket(WorkQueue& queue) : queue_(queue) {
  const std::lock_guard lock(queue_.mutex_);
  if (queue_.tickets_.size() == queue_.places_ + queue_.most_waiting_) {
    throw Refusal{Refusal::Kind::busy, phrase("the limit of {} such requests at once has been reached; try again soon",
                                              "同类请求已达上限 {} 个；请稍后再试", queue_.tickets_.size())};
  }
  queue_.tickets_.push_back(this);
}

WorkQueue::Ticket::~Ticket() {
  const std::lock_guard lock(queue_.mutex_);
  std::erase(queue_.tickets_, this);
  queue_.changed_.notify_all();
}

std::size_t WorkQueue::Ticket::position() const {
  return std::find(queue_.tickets_.begin(), queue_.tickets_.end(), this) - queue_.tickets_.begin();
}

bool WorkQueue::Ticket::wait_for_place(Milliseconds patience) const {
  std::unique_lock lock(queue_.mutex_);
  return queue_.changed_.wait_for(lock, patience, [this] { return position() < queue_.places_; });
}

std::size_t WorkQueue::Ticket::turn() const {
  const std::lock_guard lock(queue_.mutex_);
  return std::max(position() + 1, queue_.places_) - queue_.places_;
}

bool WorkQueue::Ticket::is_place_wanted() const {
  const std::lock_guard lock(queue_.mutex_);
  return position() + queue_.places_ < queue_.tickets_.size();
}

}  // namespace chuhe
