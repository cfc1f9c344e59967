#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "search/searcher.hpp"

namespace chuhe::api {

// A session's searchers, one for each search that runs at once. A position goes to the searcher that last had the one
// before or after it, so that each reader who steps through a game keeps one hash table. Any thread may call it.
class SearcherPool {
 public:
  SearcherPool(int hash_megabytes, int threads) : hash_megabytes_(hash_megabytes), threads_(threads) {}

  // Every request must have the same network and tablebases.
  Analysis search(const SearchRequest& request, bool starts_afresh, const Signals& signals,
                  const AnalysisListener& listener);

 private:
  // Where in a game a search was.
  struct Place {
    Key position = 0;
    Key before = 0;

    bool is_next_to(const Place& other) const {
      return position == other.position || position == other.before || before == other.position;
    }
  };
  struct Slot {
    Slot(int hash_megabytes, int threads) : searcher(hash_megabytes, threads) {}

    Searcher searcher;
    Rules rules;
    Place place;
    bool is_busy = false;
  };

  Slot& take(const Place& place);
  void give_back(Slot& slot);

  const int hash_megabytes_;
  const int threads_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::list<Slot> slots_;  // the one that was given back last is last
};

}  // namespace chuhe::api
