#include "search/hash_table.hpp"

#include "support/positions.hpp"

namespace chuhe {

TEST(HashTable, GivesBackWhatWasStoredUntilItIsCleared) {
  HashTable table(kMegabyte);
  table.store(scramble(1), {move_of("h2e2"), Score::mated_in(6), 17, Bound::upper, true});
  EXPECT_THAT(table.probe(scramble(1)),
              Optional(FieldsAre(move_of("h2e2"), Score::mated_in(6), 17, Bound::upper, true, true)));
  table.begin_search();
  EXPECT_FALSE(table.probe(scramble(1))->is_current);
  EXPECT_FALSE(table.probe(scramble(1) + 1));
  table.clear();
  EXPECT_FALSE(table.probe(scramble(1)));
}

TEST(HashTable, KeepsTheOldMoveWhenTheNewEntryHasNone) {
  HashTable table(kMegabyte);
  table.store(scramble(1), {.move = move_of("h2e2"), .depth = 3, .bound = Bound::lower});
  table.store(scramble(1), {.depth = 4, .bound = Bound::upper});
  EXPECT_EQ(table.probe(scramble(1))->move, move_of("h2e2"));
  EXPECT_EQ(table.probe(scramble(1))->depth, 4);
}

TEST(HashTable, AFullBucketGivesUpItsShallowestEntry) {
  HashTable table(kMegabyte);
  for (const int depth : {9, 2, 7, 8, 5}) table.store(scramble(1) + depth, {.depth = depth, .bound = Bound::exact});
  EXPECT_FALSE(table.probe(scramble(1) + 2));
  for (const int depth : {9, 7, 8, 5}) EXPECT_TRUE(table.probe(scramble(1) + depth));
}

}  // namespace chuhe
