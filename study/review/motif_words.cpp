#include "study/review/motif_words.hpp"

#include "study/review/wording.hpp"

namespace chuhe {

Clause clause_of(const Finding& finding, const PlayedLine& line) {
  return finding.stake == Finding::Stake::material ? material_clause(finding, line) : quiet_clause(finding, line);
}

Phrase with_article(Phrase noun) {
  noun.english.insert(0, noun.english.find_first_of("aeiou") == 0 ? "an " : "a ");
  return noun;
}

}  // namespace chuhe
