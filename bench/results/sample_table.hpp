// All of a samples.csv: its rows, the columns that a user has added, and the order that they gave them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "results/sample.hpp"

namespace gridfront::bench {

class SampleTable {
 public:
  // With gridfront's columns and no rows.
  SampleTable();

  // Reads as read_samples() does. Columns of gridfront's that the file lacks come after those that it has.
  explicit SampleTable(const std::filesystem::path& file);

  const std::vector<Sample>& rows() const { return rows_; }

  // Returns the row's line. The user's columns are empty in it.
  std::string add(const Sample& row);

  // Columns are matched by name, and new ones go to the end.
  void add_rows_of(const SampleTable& other);

  // Keeps the first of rows that are equal in every column.
  void drop_copies();

  // The whole file, in UTF-8 with commas.
  std::string text() const;

 private:
  struct Heading {
    std::string name;
    const SampleColumn* column = nullptr;  // null for the user's
  };
  using UserFields = std::map<std::size_t, std::string>;  // by the place of their heading

  bool has(std::string_view name) const;
  void add_missing_columns();
  void read_header(const std::vector<std::string>& names);
  void read_row(const std::vector<std::string>& fields);
  std::string line(std::size_t row) const;

  std::vector<Heading> headings_;
  std::vector<Sample> rows_;
  std::vector<UserFields> user_fields_;  // for each row
};

}  // namespace gridfront::bench
