#include "search/hash_table.hpp"

namespace chuhe {

void HashTable::clear() {
  table_.zero();
  age_ = 0;
}

int HashTable::permille_full() const {
  int used = 0;
  for (const SlotBucket& bucket : table_.buckets().first(1000 / 4)) {
    for (const AtomicSlot& slot : bucket.slots) {
      const std::uint64_t data = slot.load().data;
      used += data != 0 && std::bit_cast<Packed>(data).age == age_ ? 1 : 0;
    }
  }
  return used;
}

}  // namespace chuhe
