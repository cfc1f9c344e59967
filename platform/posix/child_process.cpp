#include "platform/child_process.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <asio/local/stream_protocol.hpp>
#include <csignal>
#include <thread>

#include "core/text/words.hpp"
#include "platform/asio_connection.hpp"
#include "platform/posix/descriptor.hpp"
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

// Each connection takes four descriptors, and a match on a large machine has hundreds of engines.
void allow_many_descriptors() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    constexpr rlim_t kEnough = 1 << 14;
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, kEnough));
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

// A socket rather than pipes, so that writing to a program that has ended is an error and not a signal.
using ChildConnection = AsioConnection<asio::local::stream_protocol::socket>;

class PosixProcess final : public ChildProcess {
 public:
  PosixProcess(pid_t id, std::unique_ptr<ChildConnection> connection)
      : id_(id), socket_(connection->stream().native_handle()), channel_(std::move(connection)) {}
  ~PosixProcess() override;

  LineChannel& channel() override { return channel_; }
  Phrase describe_end() override;

 private:
  bool wait_briefly();

  pid_t id_;
  int socket_;  // the channel owns it
  LineChannel channel_;
  std::optional<siginfo_t> status_;
};

PosixProcess::~PosixProcess() {
  shutdown(socket_, SHUT_WR);
  wait_briefly();
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool PosixProcess::wait_briefly() {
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

Phrase PosixProcess::describe_end() {
  if (!wait_briefly()) return {"it closed its input or output", "它关闭了输入或输出"};
  if (status_->si_code != CLD_EXITED) {
    return phrase("it was ended by signal {}", "它被信号 {} 终止", status_->si_status);
  }
  return phrase("it exited with status {}", "它以状态 {} 退出", status_->si_status);
}

}  // namespace

Path find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const char* path = std::getenv("PATH");
  // Debian puts engines in /usr/games, which is not on every user's PATH.
  const std::string folders = fmt::format("{}:/usr/games:.", path != nullptr ? path : "/bin:/usr/bin");
  for (const std::string_view folder : split_words(folders, ":")) {
    Path program = Path(folder) / name;
    std::error_code ignored;
    if (std::filesystem::is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0) return program;
  }
  return {};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> words) try {
  if (words.empty()) return Phrase{"the command is empty", "命令是空的"};
  allow_many_descriptors();
  // A program that stops reading must not block us for ever.
  auto connection = std::make_unique<ChildConnection>(std::chrono::seconds(5));
  // Asio's own connect_pair() would let every later child inherit both ends.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return describe_system_error(last_system_error());
  }
  const Descriptor theirs(ends[1]);
  connection->stream().assign(asio::local::stream_protocol(), ends[0]);

  pid_t id = 0;
  words[0] = path_text(find_program(words[0]));
  if (const int error = spawn(id, words, theirs.number()); error != 0) return describe_system_error(std::errc{error});
  return std::unique_ptr<ChildProcess>(std::make_unique<PosixProcess>(id, std::move(connection)));
} catch (const std::system_error& fault) {
  return describe_system_error(fault.code());
}

}  // namespace chuhe
