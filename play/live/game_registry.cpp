#include "play/live/game_registry.hpp"

namespace chuhe {

GameRegistry::GameRegistry(const Settings& settings) : settings_(settings), saved_(settings.database) {
  for (int thread = 0; thread < settings.threads; ++thread) engines_.emplace_back([this] { make_engine_moves(); });
}

GameRegistry::~GameRegistry() { close(); }

void GameRegistry::close() {
  const std::lock_guard lock(mutex_);
  closing_.stop = true;
  changed_.notify_all();
}

std::string GameRegistry::add(const HostedGame& game, std::string id) {
  id = id.empty() ? new_token().substr(0, kGameIdLength) : checked_game_id(id);
  const std::lock_guard lock(mutex_);
  if (saved_.load(id)) return id;
  make_room();  // first, so that no game is saved whose token nobody gets
  saved_.save(id, game.live, game.seats_json());
  call_engine_if_due(id, entries_.emplace(id, Entry{game, time_now()}).first->second);
  return id;
}

void GameRegistry::remove(const std::string& id, Removal removal, const std::function<void(const HostedGame&)>& check) {
  using Rating = SavedGames::Rating;
  const std::lock_guard lock(mutex_);
  check(entry_of(id).game);
  if (removal == Removal::by_guest && saved_.withdraw(id)) return;
  saved_.remove(id, removal == Removal::with_its_rating ? Rating::is_taken_back : Rating::stays);
  entries_.erase(id);
  std::erase(awaiting_engine_, id);
  changed_.notify_all();
}

std::size_t GameRegistry::restore(const Json& backup) {
  const std::lock_guard lock(mutex_);
  const std::vector<std::string> taken = saved_.restore(backup);
  for (const std::string& id : taken) {
    entries_.erase(id);
    std::erase(awaiting_engine_, id);
  }
  changed_.notify_all();
  return taken.size();
}

void GameRegistry::make_room() {
  constexpr std::size_t kMostGames = 1000;
  if (entries_.size() < kMostGames) return;
  // A game that is put away loses nothing, unless its clock is running.
  std::erase_if(entries_, [](const auto& pair) {
    const Entry& entry = pair.second;
    return !entry.awaits_engine &&
           (!entry.game.live.clocks_run() || time_now() - entry.last_used > std::chrono::hours(6));
  });
  if (entries_.size() < kMostGames) return;
  throw Refusal{Refusal::Kind::busy,
                phrase("{} games are going on, which is the limit", "已有 {} 局棋在进行，达到了上限", kMostGames)};
}

GameRegistry::Entry& GameRegistry::entry_of(const std::string& id) {
  auto found = entries_.find(id);
  if (found == entries_.end()) {
    const auto stored = saved_.load(id);
    if (!stored) throw Refusal{Refusal::Kind::not_found, {"there is no such game", "没有这局棋"}};
    make_room();
    found = entries_.emplace(id, Entry{HostedGame::of_json(stored->first, stored->second)}).first;
  }
  Entry& entry = found->second;
  entry.last_used = time_now();
  call_time_if_due(id, entry);
  call_engine_if_due(id, entry);
  return entry;
}

void GameRegistry::call_time_if_due(const std::string& id, Entry& entry) {
  const LiveGame& live = entry.game.live;
  if (!live.clocks_run() || live.time_left(live.to_move(), time_now()).count() > 0) return;
  HostedGame flagged = entry.game;
  flagged.live.check_flag(time_now());
  commit(id, entry, std::move(flagged));
}

// For the games that nobody is looking at, and those that wait for the disk.
void GameRegistry::tend_all_games() {
  for (auto& [id, entry] : entries_) {
    try {
      call_time_if_due(id, entry);
      if (!entry.game.save_fault) continue;
      HostedGame resumed = entry.game;
      resumed.live.release_clocks(time_now());
      commit(id, entry, std::move(resumed));
    } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): commit() has told of it; the next round tries again
    }
  }
}

void GameRegistry::commit(const std::string& id, Entry& entry, HostedGame changed) {
  ++changed.version;
  changed.save_fault.reset();
  try {
    saved_.save(id, changed.live, changed.seats_json());
  } catch (const Refusal& fault) {
    entry.game.live.hold_clocks();
    entry.game.save_fault = phrase("the game cannot be saved, and its clocks are stopped until it can: {}",
                                   "棋局无法保存，恢复之前暂停计时：{}", fault.message);
    if (std::exchange(can_save_, false) && settings_.on_save_fault) settings_.on_save_fault(*entry.game.save_fault);
    changed_.notify_all();
    throw Refusal{Refusal::Kind::storage, *entry.game.save_fault};
  }
  can_save_ = true;
  entry.game = std::move(changed);
  call_engine_if_due(id, entry);
  changed_.notify_all();
}

void GameRegistry::call_engine_if_due(const std::string& id, Entry& entry) {
  if (!entry.game.live.is_engines_turn() || entry.game.save_fault || std::exchange(entry.awaits_engine, true)) return;
  awaiting_engine_.push_back(id);
  changed_.notify_all();
}

HostedGame GameRegistry::watch(const std::string& id, std::int64_t known, Milliseconds patience) {
  const LiveGame::Time deadline = time_now() + patience;
  for (std::unique_lock lock(mutex_);;) {
    const HostedGame& game = entry_of(id).game;
    if (game.version > known || game.save_fault || closing_.stop || time_now() >= deadline) return game;
    const Milliseconds until_flag =
        game.live.clocks_run() ? game.live.time_left(game.live.to_move(), time_now()) : patience;
    changed_.wait_until(lock, std::min(deadline, time_now() + until_flag + Milliseconds(1)));
  }
}

HostedGame GameRegistry::change(const std::string& id, const std::function<void(HostedGame&)>& action) {
  const std::lock_guard lock(mutex_);
  Entry& entry = entry_of(id);
  HostedGame changed = entry.game;
  changed.live.release_clocks(time_now());
  action(changed);
  commit(id, entry, std::move(changed));
  return entry.game;
}

void GameRegistry::tend(const Signals& signals) {
  Opponent engine(1, std::random_device{}(), settings_.book, nullptr);
  std::unique_lock lock(mutex_);
  tend_all_games();
  while (!awaiting_engine_.empty() && !signals.stop) make_engine_move(lock, engine, signals);
}

void GameRegistry::make_engine_moves() {
  Opponent engine(1, std::random_device{}(), settings_.book, nullptr);
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait_for(lock, std::chrono::seconds(1), [this] { return closing_.stop || !awaiting_engine_.empty(); });
    tend_all_games();
    if (closing_.stop) return;
    if (!awaiting_engine_.empty()) make_engine_move(lock, engine, closing_);
  }
}

void GameRegistry::make_engine_move(std::unique_lock<std::mutex>& lock, Opponent& engine, const Signals& signals) {
  constexpr Milliseconds kUsualThought{1000};
  const std::string id = awaiting_engine_.front();
  awaiting_engine_.pop_front();
  const HostedGame before = entries_.at(id).game;  // it is not put away while it awaits the engine
  // With many games waiting, each gets less, so that none waits long.
  const Milliseconds thought = kUsualThought / (1 + std::ssize(awaiting_engine_)) + Milliseconds(5);
  lock.unlock();
  if (settings_.tablebases) engine.use(settings_.tablebases());
  const LiveGame& live = before.live;
  const Move move = live.is_engines_turn()
                        ? engine.choose(live.request(thought, time_now()), *live.player(live.to_move()).level, signals)
                        : Move{};
  lock.lock();
  if (!entries_.contains(id)) return;  // it has been deleted
  Entry& entry = entries_.at(id);
  entry.awaits_engine = false;
  // A draw offer or a hint changes the game, but must not make the engine start again.
  const bool is_still_due = entry.game.live.is_engines_turn() && entry.game.tokens == before.tokens &&
                            std::ranges::equal(entry.game.live.game().moves(), live.game().moves());
  if (signals.stop || !move || !is_still_due) {
    call_engine_if_due(id, entry);
    return;
  }
  HostedGame changed = entry.game;
  changed.live.release_clocks(time_now());
  changed.live.play(move, time_now());
  try {
    commit(id, entry, std::move(changed));
  } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): commit() has told of it
  }
}

}  // namespace chuhe
