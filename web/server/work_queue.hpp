#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "search/request.hpp"

namespace chuhe {

// Lets only so many pieces of work go on at once, and the others wait their turn. Any thread may use it.
class WorkQueue {
 public:
  WorkQueue(int places, int most_waiting) : places_(places), most_waiting_(most_waiting) {}

  // A place, or a turn for one, for as long as it lives.
  class Ticket {
   public:
    // Throws a Refusal if too many are waiting already.
    explicit Ticket(WorkQueue& queue);
    Ticket(const Ticket&) = delete;
    ~Ticket();

    // Whether it has a place, or gets one in that time.
    bool wait_for_place(Milliseconds patience) const;
    // 1 for the next to get a place, and 0 once it has one.
    std::size_t turn() const;
    // Whether one that waits needs this place: for each of those, the place that has been held longest.
    bool is_place_wanted() const;

   private:
    std::size_t position() const;  // needs the lock

    WorkQueue& queue_;
  };

 private:
  const std::size_t places_;
  const std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<const Ticket*> tickets_;  // in order of arrival, so the first have the places
};

}  // namespace chuhe
