#include "engines/outside/conversation.hpp"

#include "core/stopwatch.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {

Conversation::~Conversation() { send("quit"); }

void Conversation::send(const std::string& line) {
  if (line != "stop") last_command_ = line;
  process_->channel().write_line(line);
}

void Conversation::discard_unread() {
  constexpr int kMostLines = 10'000;  // it may never stop talking
  for (int lines = 0; lines < kMostLines && listen(Milliseconds{});) ++lines;
}

Result<std::string, EngineFault> Conversation::await(std::string_view word, Milliseconds wait) {
  const Stopwatch stopwatch;
  while (stopwatch.elapsed() < wait && !has_ended()) {
    const auto line = listen(std::chrono::ceil<Milliseconds>(wait - stopwatch.elapsed()));
    if (line && trim(*line).starts_with(word)) return *line;
  }
  return silence(wait);
}

EngineFault Conversation::silence(Milliseconds waited) {
  if (has_ended()) {
    return {EngineFault::Kind::died, phrase("{} died after \"{}\": {}", "{} 在收到“{}”之后意外结束：{}", name_,
                                            excerpt(last_command_), process_->describe_end())};
  }
  return {EngineFault::Kind::hung,
          phrase("{} has hung: no answer to \"{}\" in {:.1f} s", "{0} 没有响应：等了 {2:.1f} 秒也没有回答“{1}”", name_,
                 excerpt(last_command_), Seconds(waited).count())};
}

}  // namespace chuhe
