#include "engines/io/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <thread>

#include "core/text/system_error.hpp"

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
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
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
  int error = spawn(id, words, theirs.number());
  if (error == ENOENT && words[0].find('/') == std::string::npos) {
    words[0] = "/usr/games/" + words[0];  // where Debian puts engines, and not on every user's PATH
    error = spawn(id, words, theirs.number());
  }
  if (error != 0) return describe_system_error(error);
  return std::make_unique<ChildProcess>(id, std::move(ours));
}

ChildProcess::ChildProcess(pid_t id, Descriptor connection)
    : id_(id), connection_(std::move(connection)), channel_(connection_.number(), connection_.number()) {}

ChildProcess::~ChildProcess() {
  shutdown(connection_.number(), SHUT_WR);
  if (wait_briefly()) return;
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool ChildProcess::wait_briefly() {
  constexpr int kTries = 250;
  for (int tries = 0; !status_ && tries < kTries; ++tries) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == id_) {
      status_ = status;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  return status_.has_value();
}

Phrase ChildProcess::describe_end() {
  if (!wait_briefly()) return {"it closed its input or output", "它关闭了输入或输出"};
  if (WIFSIGNALED(*status_)) return phrase("it was ended by signal {}", "它被信号 {} 终止", WTERMSIG(*status_));
  return phrase("it exited with status {}", "它以状态 {} 退出", WEXITSTATUS(*status_));
}

}  // namespace chuhe
