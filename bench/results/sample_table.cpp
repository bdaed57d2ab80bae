#include "results/sample_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "io/text_file.hpp"
#include "lists.hpp"
#include "results/csv.hpp"
#include "results/read_bytes.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

std::string csv_line_of(const std::vector<std::string>& fields) {
  return join(fields, ",").append(kCsvLineEnd);
}

// The first one outside quotes, since a user's heading may hold any.
char separator_of(std::string_view header) {
  bool quoted = false;
  for (const char c : header) {
    quoted = quoted != (c == '"');
    if (!quoted && (c == ',' || c == ';' || c == '\t')) return c;
  }
  return ',';
}

// R saves an empty cell as NA. A workload or a variant always has a name, which may be just that.
bool is_empty_to_r(std::string_view field, const SampleColumn& column) {
  return field == "NA" && column.name != "workload" && column.name != "variant";
}

// For a file with no column `kind`.
void infer_parallel_variants(std::vector<Sample>& samples) {
  std::set<std::string> parallel;
  for (const Sample& sample : samples) {
    if (sample.threads > 1) parallel.insert(sample.variant);
  }
  for (Sample& sample : samples) {
    if (parallel.contains(sample.variant)) sample.kind = Kind::parallel;
  }
}

// Bytes that are not UTF-8 are spelt out, as they are in the name of a workload whose file has them.
std::string read_samples_text(const std::filesystem::path& file) {
  const std::string text = read_bytes(file);
  if (text.starts_with("PK\x03\x04")) throw InputError(file.string() + " is a workbook; save it as CSV");
  return valid_utf8(blaming(file.string(), [&] { return decode_text(text); }));
}

}  // namespace

SampleTable::SampleTable() { add_missing_columns(); }

SampleTable::SampleTable(const std::filesystem::path& file) {
  const std::string text = read_samples_text(file);
  std::vector<std::string> fields;
  std::string_view rest = text;
  char separator = ',';
  for (std::int64_t number = 1; !rest.empty(); ++number) {
    const std::string_view next = rest.substr(0, rest.find_first_of("\r\n"));
    const bool ended = next.size() < rest.size();
    rest.remove_prefix(next.size());
    if (ended) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    if (next.find_first_not_of(",;\t ") == std::string_view::npos) continue;
    if (headings_.empty()) separator = separator_of(next);
    const bool closed = split_csv_line(next, separator, fields);
    const bool is_short = headings_.empty() ? samples_header_line().starts_with(next)
                                            : !closed || fields.size() < headings_.size();
    if (!ended && is_short) break;
    try {
      if (!closed && !headings_.empty()) throw InputError("a quote is left open");
      headings_.empty() ? read_header(fields) : read_row(fields);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", file.string(), number, error.what()));
    }
  }
  if (!has("kind")) infer_parallel_variants(rows_);
  add_missing_columns();
}

bool SampleTable::has(std::string_view name) const {
  return std::any_of(headings_.begin(), headings_.end(),
                     [&](const Heading& heading) { return heading.name == name; });
}

void SampleTable::add_missing_columns() {
  for (const SampleColumn& column : sample_columns()) {
    if (!has(column.name)) headings_.push_back({std::string(column.name), &column});
  }
}

void SampleTable::read_header(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    Heading heading{name};
    std::string plain = lower_case(trimmed(name));
    std::replace(plain.begin(), plain.end(), ' ', '_');
    for (const SampleColumn& column : sample_columns()) {
      if (column.name == name) heading.column = &column;
      // Taken for a column of the user's own, it would be missing from the verdicts in silence.
      if (column.name == plain && name != plain && !contains(names, plain)) {
        throw InputError(fmt::format("the header has '{}'; name that column '{}'", name, plain));
      }
    }
    if (heading.column != nullptr && has(name))
      throw InputError("the header names column '" + name + "' twice");
    headings_.push_back(heading);
  }
  for (const SampleColumn& column : sample_columns()) {
    if (column.required && !has(column.name)) {
      throw InputError(fmt::format("the header has no column '{}'", column.name));
    }
  }
}

void SampleTable::read_row(const std::vector<std::string>& fields) {
  if (fields.size() != headings_.size()) {
    throw InputError(fmt::format("{} fields, but the header has {}", fields.size(), headings_.size()));
  }
  Sample& row = rows_.emplace_back();
  UserFields& user_fields = user_fields_.emplace_back();
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const SampleColumn* column = headings_[i].column;
    if (column == nullptr) {
      user_fields[i] = fields[i];
      continue;
    }
    const std::string field = is_empty_to_r(fields[i], *column) ? "" : fields[i];
    try {
      if (!field.empty() || column->required) column->read(field, row);
    } catch (const InputError& error) {
      throw InputError(fmt::format("column {}: {}", column->name, error.what()));
    }
  }
  if (row.rows < 1 || row.cols < 1 || row.threads < 1 || row.ranks < 1) {
    throw InputError("rows, cols, threads and ranks must each be 1 or more");
  }
  if (row.status == Status::ok && row.seconds.value_or(0) <= 0) {
    throw InputError("an ok row needs a time above 0 seconds; a spreadsheet may have rounded it away");
  }
}

std::string SampleTable::add(const Sample& row) {
  rows_.push_back(row);
  user_fields_.emplace_back();
  return line(rows_.size() - 1);
}

void SampleTable::add_rows_of(const SampleTable& other) {
  std::vector<std::size_t> places;  // here, of each of the other's headings; a user's names may repeat
  for (const Heading& heading : other.headings_) {
    const auto is_taken = [&](std::size_t at) { return std::count(places.begin(), places.end(), at) > 0; };
    std::size_t place = 0;
    while (place < headings_.size() && (headings_[place].name != heading.name || is_taken(place))) ++place;
    if (place == headings_.size()) headings_.push_back(heading);
    places.push_back(place);
  }
  rows_.insert(rows_.end(), other.rows_.begin(), other.rows_.end());
  for (const UserFields& fields : other.user_fields_) {
    UserFields& moved = user_fields_.emplace_back();
    for (const auto& [place, field] : fields) moved[places[place]] = field;
  }
}

void SampleTable::drop_copies() {
  std::set<std::string> seen;
  std::size_t kept = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (!seen.insert(line(row)).second) continue;
    std::swap(rows_[kept], rows_[row]);
    std::swap(user_fields_[kept], user_fields_[row]);
    ++kept;
  }
  rows_.resize(kept);
  user_fields_.resize(kept);
}

std::string SampleTable::line(std::size_t row) const {
  std::vector<std::string> fields;
  fields.reserve(headings_.size());
  for (const Heading& heading : headings_) {
    fields.push_back(heading.column != nullptr ? heading.column->write(rows_[row]) : "");
  }
  for (const auto& [place, field] : user_fields_[row]) fields[place] = csv_verbatim(field);
  return csv_line_of(fields);
}

std::string SampleTable::text() const {
  std::vector<std::string> names;
  names.reserve(headings_.size());
  for (const Heading& heading : headings_) names.push_back(csv_verbatim(heading.name));
  std::string lines = csv_line_of(names);
  for (std::size_t row = 0; row < rows_.size(); ++row) lines += line(row);
  return lines;
}

std::string samples_header_line() { return SampleTable().text(); }

std::string sample_line(const Sample& sample) {
  std::vector<std::string> fields;
  for (const SampleColumn& column : sample_columns()) fields.push_back(column.write(sample));
  return csv_line_of(fields);
}

std::vector<Sample> read_samples(const std::filesystem::path& file) { return SampleTable(file).rows(); }

}  // namespace gridfront::bench
