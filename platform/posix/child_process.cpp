#include "platform/child_process.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <thread>

#include "core/text/words.hpp"
#include "platform/system_error.hpp"

namespace chuhe {
namespace {

// In a process group of its own, so that Ctrl-C reaches only us, and a wrapper script's children end with it.
int spawn(pid_t& id, std::vector<std::string> words, int connection) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, connection, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, connection, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawn(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

std::vector<std::string> split_command(const std::string& command) {
  std::error_code ignored;
  if (command.find('/') != std::string::npos && std::filesystem::is_regular_file(command, ignored)) return {command};
  std::vector<std::string> words;
  char quote = 0;
  bool in_word = false;
  for (const char byte : command) {
    const bool separates = quote == 0 && (byte == ' ' || byte == '\t');
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (quote == 0 ? byte == '"' || byte == '\'' : byte == quote) {
      quote = quote == 0 ? byte : '\0';
    } else if (in_word) {
      words.back() += byte;
    }
  }
  return words;
}

std::string find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const char* path = std::getenv("PATH");
  // Debian puts engines in /usr/games, which is not on every user's PATH.
  const std::string folders = fmt::format("{}:/usr/games:.", path != nullptr ? path : "/bin:/usr/bin");
  for (const std::string_view folder : split_words(folders, ":")) {
    std::string program = fmt::format("{}/{}", folder, name);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0) return program;
  }
  return "";
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> words) {
  if (words.empty()) return Phrase{"the command is empty", "命令是空的"};
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return describe_system_error(errno);
  Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);
  // A program that stops reading must not block us for ever.
  const timeval patience{.tv_sec = 5, .tv_usec = 0};
  setsockopt(ours.number(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);

  pid_t id = 0;
  words[0] = find_program(words[0]);
  if (const int error = spawn(id, words, theirs.number()); error != 0) return describe_system_error(error);
  return std::make_unique<ChildProcess>(id, std::move(ours));
}

ChildProcess::ChildProcess(pid_t id, Descriptor connection)
    : id_(id), connection_(std::move(connection)), channel_(connection_.number(), connection_.number()) {}

ChildProcess::~ChildProcess() {
  shutdown(connection_.number(), SHUT_WR);
  wait_briefly();
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool ChildProcess::wait_briefly() {
  constexpr int kTries = 250;
  for (int tries = 0; !status_ && tries < kTries; ++tries) {
    // It is left unreaped, so that its id cannot be given to another process before its group has been ended.
    siginfo_t status{};
    if (waitid(P_PID, id_, &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid == id_) {
      status_ = status;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  return status_.has_value();
}

Phrase ChildProcess::describe_end() {
  if (!wait_briefly()) return {"it closed its input or output", "它关闭了输入或输出"};
  if (status_->si_code != CLD_EXITED) {
    return phrase("it was ended by signal {}", "它被信号 {} 终止", status_->si_status);
  }
  return phrase("it exited with status {}", "它以状态 {} 退出", status_->si_status);
}

}  // namespace chuhe
