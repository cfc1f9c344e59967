#pragma once

#include <functional>
#include <memory>

namespace chuhe {

inline constexpr int kMaxThreads = 1024;

// The cores that this process may use.
int available_cores();
// As many of `wanted` as the system will start, with room left for the work that they are to do.
int obtainable_threads(int wanted);

// Runs a job on several threads. It is an interface because ThreadSanitizer cannot see TBB's own synchronisation, so
// the race tests bring plain threads.
class Executor {
 public:
  virtual ~Executor() = default;
  virtual int threads() const = 0;
  // Calls job(0) to job(threads() - 1) and waits for them all. They might run in turn, so none may wait for another.
  virtual void run(const std::function<void(int)>& job) = 0;
  // A search calls this from each thread, and again after as many nodes as it answers. A simulation takes turns here.
  virtual int pace(int /*thread*/) { return 1024; }  // under a millisecond
  // Gives each index below `count` to the next free thread, until a job returns false or throws.
  void share_out(std::size_t count, const std::function<bool(int thread, std::size_t index)>& job);
};

class TbbExecutor final : public Executor {
 public:
  explicit TbbExecutor(int threads);
  ~TbbExecutor() override;

  int threads() const override { return threads_; }
  void run(const std::function<void(int)>& job) override;
  // Lets `work` run TBB algorithms on these threads.
  void enter(const std::function<void()>& work);

 private:
  struct Arena;

  int threads_;
  std::unique_ptr<Arena> arena_;  // made on first use: one thread needs none
};

}  // namespace chuhe
