#include <archive.h>
#include <archive_entry.h>

#include "records/selection.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

std::string packed(const char* format, const char* filter, const Files& files) {
  std::string bytes(1 << 20, '\0');
  std::size_t size = 0;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter != nullptr) archive_write_add_filter_by_name(writer, filter);
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, std::ssize(content));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

std::vector<std::string> accounts_of(Collection collection) {
  std::vector<std::string> accounts;
  while (const auto record = collection.next()) {
    accounts.push_back(record->error ? error_in(*record) : record->source + " " + outline_of(*record));
  }
  return accounts;
}

const std::string kSchoolGames =
    "[Red \"胡榮華\"][Date \"1997.11.16\"][Result \"1-0\"] h2e2\n[Black \"胡 荣华\"][Date \"1998年2月\"] c3c4\n"
    "[Red \"Li\"] h2e2\n[Red \"Wu\"] g3g4 a9a4\n[Red \"Wu\"] a0a5\n";

std::vector<int> indices_with(const Filters& filters) {
  std::vector<int> indices;
  for (Selection selection({"a", kSchoolGames}, filters); const auto record = selection.next();) {
    indices.push_back(record->index);
  }
  return indices;
}

}  // namespace

TEST(Collection, WalksFoldersAndArchivesInOrderAndPassesOverLitter) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch.path("in/a"));
  std::filesystem::create_directory_symlink(scratch.path("in"), scratch.path("in/a/loop"));
  scratch.write("in/a/1", packed("raw", "gzip", {{"x", "h2e2"}}));
  scratch.write("in/.DS_Store", "junk");
  scratch.write("in/photo.jpg", std::string("\xFF\xD8\0\0\0\x10", 6));
  scratch.write("in/b.dat", packed("zip", nullptr,
                                   {{encoded("学生/甲.pgn", "GBK"), "c3c4"},
                                    {"__MACOSX/x", "junk"},
                                    {"inner", packed("ustar", "xz", {{"t", "g3g4"}})}}));
  EXPECT_THAT(accounts_of(std::move(*Collection::open({scratch.path("in")}))),
              ElementsAre(EndsWith("in/a/1 1h2e2"), EndsWith("b.dat/学生/甲.pgn 1c3c4"),
                          EndsWith("b.dat/inner/t 1g3g4"), HasSubstr("photo.jpg: this is neither")));
}

TEST(Collection, KnowsAnArchiveFromTextThatHoldsItsLetters) {
  for (const char* format : {"ustar", "gnutar", "pax"}) {
    EXPECT_THAT(accounts_of({"a", packed(format, "bzip2", {{"1", "h2e2"}})}), ElementsAre("a/1 1h2e2")) << format;
  }
  const std::string comment = std::string(250, 'x') + "mustard";
  EXPECT_THAT(accounts_of({"a", "h2e2 {" + comment + "}"}), ElementsAre("a 1h2e2{" + comment + "}"));
  EXPECT_THAT(accounts_of({"a", "BZh9 cup\n1. h2e2"}), ElementsAre(HasSubstr("1h2e2")));
}

TEST(Collection, ADamagedArchiveKeepsWhatCameBefore) {
  const std::string tar = packed("ustar", nullptr, {{"1", "h2e2"}, {"2", std::string(2000, '\n') + "c3c4"}});
  EXPECT_THAT(accounts_of({"a.tar", tar.substr(0, 2000)}),
              ElementsAre("a.tar/1 1h2e2", HasSubstr("a.tar/2: the archive is damaged")));
  std::string nested = "h2e2";
  for (int depth = 0; depth < 5; ++depth) nested = packed("zip", nullptr, {{"z", nested}});
  EXPECT_THAT(accounts_of({"a", nested}), ElementsAre(HasSubstr("nested more than 4")));
}

TEST(Selection, FiltersButNeverHidesWhatWasRefused) {
  EXPECT_THAT(indices_with({.players = {"荣华"}}), ElementsAre(1, 2, 5));
  EXPECT_THAT(indices_with({.players = {"LI", "wu"}}), ElementsAre(3, 4, 5));
  EXPECT_THAT(indices_with({.since = Date{1997, 12}}), ElementsAre(2, 5));
  EXPECT_THAT(indices_with({.until = Date{1997}}), ElementsAre(1, 5));
  EXPECT_THAT(indices_with({.result = "1-0"}), ElementsAre(1, 5));
  EXPECT_THAT(indices_with({.drops_duplicates = true}), ElementsAre(1, 2, 4, 5));
  EXPECT_THAT(indices_with({.drops_duplicates = true, .shard = 1, .shards = 2}), ElementsAre(2, 5));
}

TEST(Selection, CountsEachItemOnce) {
  Selection selection({"a", kSchoolGames}, {});
  while (selection.next()) {
  }
  EXPECT_THAT(selection.census(), FieldsAre(2, 1, 1, 1, 0, 0));
}

TEST(KeySet, RemembersEveryKeyAsItGrows) {
  KeySet keys;
  for (const bool is_new : {true, false}) {
    for (Key number = 0; number < 5000; ++number) ASSERT_EQ(keys.insert(scramble(number)), is_new);
  }
}

TEST(Dates, AreReadAsFilesWriteThemAndNeverGuessed) {
  for (const auto& [text, date] : {std::pair{"1997-11-16", "1997-11-16"},
                                   {"1955.5", "1955-05"},
                                   {"１９６３年8月15日", "1963-08-15"},
                                   {"19971116", "1997-11-16"},
                                   {"01-2-6", "2001-02-06"},
                                   {"7/27/1989", "1989-07-27"},
                                   {"25-12-2022", "2022-12-25"},
                                   {"3/4/1989", "1989"},
                                   {"2021.??.??", "2021"},
                                   {"Tue Dec 27 20:57:56 2016", "2016-12-27"},
                                   {"113年3月15日", "2024-03-15"},
                                   {"2023-02-29", "2023-02"},
                                   {"????.??.??", ""}}) {
    EXPECT_EQ(parse_date(text) ? parse_date(text)->to_text() : "", date) << text;
  }
}

}  // namespace chuhe
