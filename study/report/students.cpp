#include "study/report/students.hpp"

#include "core/text/unicode.hpp"
#include "records/player_name.hpp"

namespace chuhe {
namespace {

std::string file_stem_of(std::string_view name) {
  constexpr std::size_t kLongest = 50;
  constexpr std::u32string_view kForbidden = U"/\\:*?\"<>|.";
  std::u32string stem = to_utf32(name).substr(0, kLongest);
  for (char32_t& symbol : stem) {
    if (symbol < ' ' || kForbidden.find(symbol) != kForbidden.npos) symbol = '_';
  }
  return to_utf8(stem);
}

// For each team under which a person is found, or none, the shortest spelling.
using Spellings = std::map<std::string, std::string>;

bool is_in_several_teams(const Spellings& spellings) { return spellings.size() - spellings.count("") > 1; }

std::map<std::string, Spellings> spellings_by_person(std::span<const ReportItem* const> games) {
  std::map<std::string, Spellings> people;
  for (const ReportItem* game : games) {
    for (const Side side : kSides) {
      const auto& [team, person] = game->identities[side];
      if (!game->is_subject[side] || person.empty()) continue;
      std::string& spelling = people[person][team];
      if (spelling.empty() || game->players[side].size() < spelling.size()) spelling = game->players[side];
    }
  }
  return people;
}

}  // namespace

std::set<std::string> namesakes_in(std::span<const ReportItem* const> games) {
  std::set<std::string> namesakes;
  for (const auto& [person, spellings] : spellings_by_person(games)) {
    if (is_in_several_teams(spellings)) namesakes.insert(person);
  }
  return namesakes;
}

std::vector<Student> students_in(const Report& report) {
  std::vector<Student> students;
  std::set<std::string> taken;
  for (const auto& [person, spellings] : spellings_by_person(report.games())) {
    const bool has_namesakes = is_in_several_teams(spellings);
    for (const auto& [team, spelling] : spellings) {
      const bool lacks_team = has_namesakes && !team.empty() && !name_key(spelling).starts_with(team);
      const std::string wanted = file_stem_of(lacks_team ? fmt::format("{} {}", team, spelling) : spelling);
      std::string stem = wanted;
      // Some file systems tell no case apart.
      for (int number = 2; !taken.insert(name_key(stem)).second; ++number) stem = fmt::format("{}-{}", wanted, number);
      students.push_back({{team, person}, has_namesakes, stem});
      if (!has_namesakes) break;
    }
  }
  return students;
}

}  // namespace chuhe
