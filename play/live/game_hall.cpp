#include "play/live/game_hall.hpp"
#include "platform/environment.hpp"

namespace chuhe {
namespace {

Json seats_json(const HostedGame& game) {
  return {{"tokens", game.tokens.values}, {"invitation", game.invitation}, {"version", game.version}};
}

}  // namespace

// In constant time, so that a token cannot be found letter by letter.
bool HostedGame::is_seated(Side side, std::string_view token) const {
  if (token.empty() || token.size() != tokens[side].size()) return false;
  unsigned difference = 0;
  for (std::size_t at = 0; at < token.size(); ++at) difference |= static_cast<unsigned>(token[at] ^ tokens[side][at]);
  return difference == 0;
}

bool HostedGame::is_over_network() const {
  return !live.player(Side::red).level && !live.player(Side::black).level && tokens[Side::red] != tokens[Side::black];
}

GameHall::GameHall(const Settings& settings) : settings_(settings), saved_(settings.database) {
  for (int thread = 0; thread < settings.threads; ++thread) engines_.emplace_back([this] { make_engine_moves(); });
}

GameHall::~GameHall() { close(); }

void GameHall::close() {
  const std::lock_guard lock(mutex_);
  closing_.stop = true;
  changed_.notify_all();
}

std::string GameHall::new_token() { return fmt::format("{:016x}{:016x}", unguessable_bits(), unguessable_bits()); }

bool GameHall::is_token(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string GameHall::add(const HostedGame& game) {
  constexpr std::size_t kIdLength = 12;
  std::string id = new_token().substr(0, kIdLength);
  const std::lock_guard lock(mutex_);
  make_room();  // first, so that no game is saved whose token nobody gets
  saved_.save(id, game.live, seats_json(game));
  call_engine_if_due(id, tables_.emplace(id, Table{game, time_now()}).first->second);
  return id;
}

void GameHall::make_room() {
  constexpr std::size_t kMostTables = 1000;
  if (tables_.size() < kMostTables) return;
  // A game that is put away loses nothing, unless its clock is running.
  std::erase_if(tables_, [](const auto& entry) {
    const Table& table = entry.second;
    return !table.awaits_engine &&
           (!table.game.live.clocks_run() || time_now() - table.last_used > std::chrono::hours(6));
  });
  if (tables_.size() < kMostTables) return;
  throw HallRefusal{HallRefusal::Kind::busy,
                    phrase("{} games are going on, which is the limit", "已有 {} 局棋在进行，达到了上限", kMostTables)};
}

GameHall::Table& GameHall::table_of(const std::string& id) {
  auto found = tables_.find(id);
  if (found == tables_.end()) {
    const auto stored = saved_.load(id);
    if (!stored) throw HallRefusal{HallRefusal::Kind::not_found, {"there is no such game", "没有这局棋"}};
    make_room();
    const auto& [state, seats] = *stored;
    const HostedGame game{LiveGame::of_json(state, time_now()),
                          {seats.at("tokens").get<std::array<std::string, 2>>()},
                          seats.at("invitation"),
                          seats.at("version")};
    found = tables_.emplace(id, Table{game}).first;
  }
  Table& table = found->second;
  table.last_used = time_now();
  call_time_if_due(id, table);
  call_engine_if_due(id, table);
  return table;
}

void GameHall::call_time_if_due(const std::string& id, Table& table) {
  const LiveGame& live = table.game.live;
  if (!live.clocks_run() || live.time_left(live.to_move(), time_now()).count() > 0) return;
  HostedGame flagged = table.game;
  flagged.live.check_flag(time_now());
  commit(id, table, std::move(flagged));
}

// For the games that nobody is looking at, and those that wait for the disk.
void GameHall::tend_all_tables() {
  for (auto& [id, table] : tables_) {
    try {
      call_time_if_due(id, table);
      if (!table.game.save_fault) continue;
      HostedGame resumed = table.game;
      resumed.live.release_clocks(time_now());
      commit(id, table, std::move(resumed));
    } catch (const DatabaseFault&) {  // NOLINT(bugprone-empty-catch): commit() has told of it, and the next round tries
                                      // again
    }
  }
}

void GameHall::commit(const std::string& id, Table& table, HostedGame changed) {
  ++changed.version;
  changed.save_fault.reset();
  try {
    saved_.save(id, changed.live, seats_json(changed));
  } catch (const DatabaseFault& fault) {
    table.game.live.hold_clocks();
    table.game.save_fault = phrase("the game cannot be saved, and its clocks are stopped until it can: {}",
                                   "棋局无法保存，恢复之前暂停计时：{}", fault.message);
    if (std::exchange(can_save_, false) && settings_.on_save_fault) settings_.on_save_fault(*table.game.save_fault);
    changed_.notify_all();
    throw DatabaseFault{*table.game.save_fault};
  }
  can_save_ = true;
  table.game = std::move(changed);
  call_engine_if_due(id, table);
  changed_.notify_all();
}

void GameHall::call_engine_if_due(const std::string& id, Table& table) {
  if (!table.game.live.is_engines_turn() || table.game.save_fault || std::exchange(table.awaits_engine, true)) return;
  awaiting_engine_.push_back(id);
  changed_.notify_all();
}

HostedGame GameHall::watch(const std::string& id, std::int64_t known, Milliseconds patience) {
  const LiveGame::Time deadline = time_now() + patience;
  for (std::unique_lock lock(mutex_);;) {
    const HostedGame& game = table_of(id).game;
    if (game.version > known || game.save_fault || closing_.stop || time_now() >= deadline) return game;
    const Milliseconds until_flag =
        game.live.clocks_run() ? game.live.time_left(game.live.to_move(), time_now()) : patience;
    changed_.wait_until(lock, std::min(deadline, time_now() + until_flag + Milliseconds(1)));
  }
}

HostedGame GameHall::change(const std::string& id, const std::function<void(HostedGame&)>& action) {
  const std::lock_guard lock(mutex_);
  Table& table = table_of(id);
  HostedGame changed = table.game;
  changed.live.release_clocks(time_now());
  action(changed);
  commit(id, table, std::move(changed));
  return table.game;
}

void GameHall::make_engine_moves() {
  constexpr Milliseconds kUsualThought{1000};
  Opponent engine(1, std::random_device{}(), settings_.book, settings_.tablebases);
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait_for(lock, std::chrono::seconds(1), [this] { return closing_.stop || !awaiting_engine_.empty(); });
    tend_all_tables();
    if (closing_.stop) return;
    if (awaiting_engine_.empty()) continue;
    const std::string id = awaiting_engine_.front();
    awaiting_engine_.pop_front();
    Table& table = tables_.at(id);  // it stays while it awaits the engine
    const HostedGame before = table.game;
    // With many games waiting, each gets less, so that none waits long.
    const Milliseconds thought = kUsualThought / (1 + std::ssize(awaiting_engine_)) + Milliseconds(5);
    lock.unlock();
    const LiveGame& live = before.live;
    const Move move = live.is_engines_turn() ? engine.choose(live.request(thought, time_now()),
                                                             *live.player(live.to_move()).level, closing_)
                                             : Move{};
    lock.lock();
    table.awaits_engine = false;
    // A draw offer or a hint changes the game, but must not make the engine start again.
    const bool is_still_due =
        table.game.live.is_engines_turn() && std::ranges::equal(table.game.live.game().moves(), live.game().moves());
    if (closing_.stop || !move || !is_still_due) {
      call_engine_if_due(id, table);
      continue;
    }
    HostedGame changed = table.game;
    changed.live.release_clocks(time_now());
    changed.live.play(move, time_now());
    try {
      commit(id, table, std::move(changed));
    } catch (const DatabaseFault&) {  // NOLINT(bugprone-empty-catch): commit() has told of it
    }
  }
}

}  // namespace chuhe
