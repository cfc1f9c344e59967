#pragma once

// Parting a club's report into one for each student.

#include <string>
#include <vector>

#include "study/report/report.hpp"

namespace chuhe {

struct Student {
  PlayerIdentity identity;
  // The name is found under two or more teams. They may be namesakes, so each team's player is a student.
  bool has_namesakes = false;
  std::string file_stem;  // no other student's, and fit for any file system

  bool is(const PlayerIdentity& player) const {
    return player.person == identity.person && (!has_namesakes || player.team == identity.team);
  }
};

// The people who are found under several teams, and so may be several people.
std::set<std::string> namesakes_in(std::span<const ReportItem* const> games);

std::vector<Student> students_in(const Report& report);

}  // namespace chuhe
