#include "sweep/samples_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <iostream>
#include <set>
#include <utility>

#include "io/atomic_file.hpp"
#include "sweep/agenda.hpp"

namespace gridfront::bench {
namespace {

void set_aside(const std::filesystem::path& file, const std::string& fault) {
  std::filesystem::path aside = file;
  for (int number = 1; std::filesystem::exists(aside); ++number) {
    aside.replace_filename(fmt::format("samples-edited-{}.csv", number));
  }
  std::filesystem::rename(file, aside);
  std::cerr << fmt::format("warning: {}; the file as it was saved is now {}\n", fault, aside.string());
}

}  // namespace

SamplesFile::SamplesFile(std::filesystem::path file, SampleTable table)
    : file_(std::move(file)), table_(std::move(table)) {
  rewrite();
}

void SamplesFile::append(const Sample& row) {
  if (!is_as_we_left_it()) take_in_edits();
  const std::string line = table_.add(row);
  if (!write_all(descriptor_.get(), line)) throw system_failure("cannot write " + file_.string());
  const auto expected_size = left_as_.st_size + std::ssize(line);
  fstat(descriptor_.get(), &left_as_);
  if (left_as_.st_size != expected_size || !is_as_we_left_it()) take_in_edits();
}

// Some editors put a new file in the old one's place, and others write over it.
bool SamplesFile::is_as_we_left_it() const {
  struct stat now {};
  return stat(file_.c_str(), &now) == 0 && now.st_ino == left_as_.st_ino && now.st_size == left_as_.st_size &&
         now.st_mtim.tv_sec == left_as_.st_mtim.tv_sec && now.st_mtim.tv_nsec == left_as_.st_mtim.tv_nsec;
}

// The editor's copy lacks the rows that came after it was opened.
void SamplesFile::take_in_edits() {
  try {
    if (std::filesystem::exists(file_)) {
      SampleTable edited(file_);
      std::set<std::pair<int, RowId>> present;
      for (const Sample& row : edited.rows()) present.emplace(row.run, RowId::of(row));
      for (const Sample& row : table_.rows()) {
        if (!present.contains({row.run, RowId::of(row)})) edited.add(row);
      }
      table_ = std::move(edited);
    }
  } catch (const InputError& error) {
    set_aside(file_, error.what());
  }
  rewrite();
}

void SamplesFile::rewrite() {
  write_file_atomically(file_, table_.text());
  descriptor_ = open_file(file_, O_WRONLY | O_APPEND);
  fstat(descriptor_.get(), &left_as_);
}

}  // namespace gridfront::bench
