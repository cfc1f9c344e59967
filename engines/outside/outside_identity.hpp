#pragma once

#include <map>

#include "engines/identity.hpp"
#include "engines/outside/outside_engine.hpp"
#include "platform/path.hpp"

namespace chuhe {

// Tells an outside engine from others of its name: by its command, its options, and the files that they name.
class OutsideIdentity {
 public:
  // To be made before the engine is started, so that the files which it writes can be told from those which it reads.
  explicit OutsideIdentity(EngineSpec spec);

  EngineIdentity of(const OutsideEngine& started) const;

 private:
  std::vector<Path> paths_named_by(const std::string& text) const;
  std::string with_named_files(const std::string& text) const;

  EngineSpec spec_;
  Path program_;
  std::map<Path, std::filesystem::file_time_type> written_before_;
};

}  // namespace chuhe
