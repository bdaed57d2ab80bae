// samples.csv as it is written, torn and saved again, and the summaries that the project has committed.
#include <gmock/gmock.h>

#include <utility>

#include "analysis/synthetic.hpp"
#include "report/tables/views.hpp"
#include "results/csv.hpp"

namespace gridfront::testing {
namespace {

using namespace bench;
using ::testing::AllOf;
using ::testing::HasSubstr;

Samples read(std::string_view bytes) {
  const ScratchDir dir;
  return read_samples(dir.write("samples.csv", bytes));
}

std::string error_from(std::string_view bytes) {
  try {
    read(bytes);
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(SamplesCsv, EveryColumnRoundTrips) {
  const Sample full{Kernel::swan,
                    Task::field,
                    "maps/a\u00a0b.map",
                    "sources=1,2;x=\"y\"",
                    3,
                    5'000'000'000,
                    ~0ULL,
                    "v",
                    Kind::mpi,
                    2,
                    4,
                    9,
                    Status::ok,
                    -1,
                    1.0 / 3e7,
                    0.1,
                    1LL << 40,
                    2,
                    11,
                    12,
                    13,
                    14,
                    15,
                    16,
                    "00e1",
                    "m",
                    "n"};
  const Samples samples{full, {.rows = 1, .cols = 1, .status = Status::timeout}};
  EXPECT_EQ(read(csv_of(samples)), samples);
}

TEST(SamplesCsv, AFormulaStaysTextAndRoundTrips) {
  for (const std::string name : {"=1+1", "+a", "-a", "@SUM(A1)", " =a", "'=a", "=A(\"x\",1)"}) {
    std::vector<std::string> fields;
    ASSERT_TRUE(split_csv_line(csv_text(name), ',', fields));
    EXPECT_EQ(fields, std::vector{"'" + name});
    const Samples samples = Laboratory().sweep({{name}}, {.workload = name});
    EXPECT_EQ(read(csv_of(samples)), samples);
    EXPECT_THAT(summary_of(analysis::analyse(samples, name)), HasSubstr("answer," + csv_text(name) + ','));
  }
  EXPECT_EQ(csv_text("\t=a\r\nb"), "' =a  b");
  EXPECT_EQ(csv_text("a;=b"), "\"a;=b\"");
}

TEST(SamplesCsv, ACutAtAnyByteKeepsTheWholeRows) {
  const Samples samples = Laboratory().sweep({{"a"}}, {.seeds = 1, .rounds = 2, .params = "p=1,2"});
  const std::string text = csv_of(samples);
  for (std::size_t length = text.find(",note"); length <= text.size(); ++length) {
    const std::string kept = text.substr(0, length);
    const Samples rows = read(kept);
    ASSERT_GE(std::ssize(rows), std::count(kept.begin(), kept.end(), '\n') - 1) << length;
    ASSERT_TRUE(std::equal(rows.begin(), rows.end(), samples.begin())) << length;
  }
}

const std::string kHeader =
    "kernel,task,workload,params,rows,cols,seed,variant,threads,repetition,status,seconds\n";

TEST(SamplesCsv, ReadsWhatSpreadsheetsSave) {
  const std::string plain = kHeader + "swan,answer,ponds,,8,9,1,dsu,1,1,ok,0.000015\n";
  std::string wide = "\xff\xfe";
  for (const char c : plain) wide += {c == ',' ? '\t' : c, '\0'};
  const std::string european =
      "\xef\xbb\xbf\"seconds\";mine;kernel;task;workload;params;rows;cols;seed;variant;threads;repetition;"
      "status\r\n"
      ";;;;;;;;;;;;\r\n1,5E-05;x;\"swan\";answer;ponds;;8;9;1.0;dsu;1;1;ok";
  ASSERT_EQ(read(plain).size(), 1U);
  EXPECT_EQ(read(wide), read(plain));
  EXPECT_EQ(read(european), read(plain));
}

TEST(SamplesCsv, SaysWhatIsWrongAndWhere) {
  EXPECT_THAT(error_from("kernel,task\n"), HasSubstr("samples.csv:1: the header has no column 'workload'"));
  EXPECT_THAT(error_from("PK\x03\x04"), HasSubstr("save it as CSV"));
  for (const auto& [row, cause] :
       std::map<std::string, std::string>{{"swan,answer,p,,8,9,1,v,1,1,ok,0.00", "rounded"},
                                          {"swan,answer,p,,8,9,1.8E+19,v,1,1,ok,1", "lost digits"},
                                          {"swan,answer,p,,8,9,1,v,1,1,fine,1", "ok, wrong"},
                                          {"swan,answer,p,,8,9,1,v,1,1,ok,nan", "column seconds"},
                                          {"swan,answer,p,,0,9,1,v,1,1,ok,1", "1 or more"},
                                          {"swan,answer", "2 fields"},
                                          {"swan,\"answer", "quote"}}) {
    EXPECT_THAT(error_from(kHeader + row + '\n'), AllOf(HasSubstr("samples.csv:2:"), HasSubstr(cause)));
  }
}

std::vector<std::vector<std::string>> parse_csv(const std::string& text) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    split_csv_line(line, ',', rows.emplace_back());
  }
  return rows;
}

// Another maths library may round the last of the five digits the other way.
bool same_field(const std::string& a, const std::string& b) {
  const double x = std::atof(a.c_str());
  return a == b || (a.find_first_of(".e") != std::string::npos &&
                    std::abs(x - std::atof(b.c_str())) < 2e-4 * std::abs(x));
}

void expect_summary_follows_from_samples(const Folder& folder) {
  const auto committed = parse_csv(read_file(folder.summary()));
  const auto baseline =
      std::find(committed.at(0).begin(), committed.at(0).end(), "baseline") - committed[0].begin();
  const auto computed = parse_csv(summary_of(analysis::analyse(
      read_samples(folder.samples()), committed.at(1).at(static_cast<std::size_t>(baseline)))));
  ASSERT_EQ(committed.size(), computed.size()) << folder.root;
  for (std::size_t i = 0; i < committed.size(); ++i) {
    // Columns are only ever added at the end, so a summary of an earlier release has the first of today's.
    ASSERT_LE(committed[i].size(), computed[i].size());
    EXPECT_TRUE(std::equal(committed[i].begin(), committed[i].end(), computed[i].begin(), same_field))
        << folder.summary() << " line " << i + 1 << " does not follow from the samples; run gridfront report";
  }
}

// Rank and speed-up agree, and a speed-up is about what the rows' own times say.
TEST(CommittedResults, TellOneStory) {
  const Folder folder{source_dir() / "results" / "headline"};
  if (!exists(folder.samples())) GTEST_SKIP() << "this checkout has no results/";
  const analysis::Analysis results = analysis::analyse(read_samples(folder.samples()), "frontier");
  std::vector<double> log_biases;
  for (const analysis::Case& ranked : results.cases) {
    double above = HUGE_VAL;
    for (const analysis::Entry& entry : ranked.entries) {
      if (entry.rank == 0 || !entry.over_baseline) continue;
      const double speed_up = entry.over_baseline->ratio.value;
      EXPECT_LE(speed_up, std::exchange(above, speed_up)) << ranked.label();
      if (entry.who.threads == 2)
        log_biases.push_back(
            std::log(speed_up * entry.seconds.value / ranked.baseline_of(entry)->seconds.value));
    }
  }
  ASSERT_FALSE(log_biases.empty());
  EXPECT_NEAR(analysis::mean(log_biases), 0, 0.03);
}

TEST(CommittedResults, SummariesFollowFromSamples) {
  const std::filesystem::path results = source_dir() / "results";
  if (!std::filesystem::exists(results)) GTEST_SKIP() << "this checkout has no results/";
  int checked = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(results)) {
    if (file.path().filename() != "samples.csv") continue;
    expect_summary_follows_from_samples({file.path().parent_path()});
    ++checked;
  }
  if (checked == 0) GTEST_SKIP() << "results/ holds no samples";
}

}  // namespace
}  // namespace gridfront::testing
