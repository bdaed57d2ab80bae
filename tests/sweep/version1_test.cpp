// version1/results is what release 3bde47f wrote for `sweep study.toml --threads 2`, less its pictures.
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "gridfront/builtin_variants.hpp"
#include "results/csv.hpp"
#include "sweep/fixture.hpp"
#include "sweep/provenance.hpp"

namespace gridfront::testing {
namespace {

class Version1 : public SweepFixture {
 protected:
  Version1() {
    const std::filesystem::path kept = source_dir() / "tests" / "sweep" / "version1";
    std::filesystem::copy(kept / "results", out.root);
    for (const char* name : {"study.toml", "box.in"}) dir.write(name, read_file(kept / name));
  }

  // By the name of the column, and then by row.
  static std::map<std::string, Words> columns_of(const std::filesystem::path& file) {
    std::map<std::string, Words> columns;
    std::istringstream lines(read_file(file));
    Words names;
    Words fields;
    for (std::string line; std::getline(lines, line);) {
      bench::split_csv_line(line.substr(0, line.find('\r')), ',', names.empty() ? names : fields);
      for (std::size_t i = 0; i < fields.size(); ++i) columns[names.at(i)].push_back(fields[i]);
    }
    return columns;
  }
};

TEST_F(Version1, ItsStudyIsWrittenAndHashedAsItWas) {
  bench::Study study = bench::read_study(dir / "study.toml");
  apply_overrides({.threads = {"2"}}, study);
  EXPECT_EQ(study.text, read_file(out.study()));
  const Registry registry = builtin_variants();
  const bench::Plan plan = make_plan(study, registry, {});
  EXPECT_EQ(describe_sweep(plan, bench::CodeWatch(plan), {}).study_hash, read_environment(out).study_hash);
}

TEST_F(Version1, ItsReportHasTheSameEntriesAndMedians) {
  const auto before = columns_of(out.summary());
  std::filesystem::remove(out.summary());
  const CommandResult result = run({"report", "out"});
  ASSERT_EQ(result.status, 0) << result.err;
  const auto after = columns_of(out.summary());
  for (const auto& [name, values] : before) EXPECT_TRUE(after.contains(name)) << name;
  for (const char* name : {"workload", "params", "variant", "threads", "samples", "median_seconds"}) {
    EXPECT_EQ(after.at(name), before.at(name)) << name;
  }
  EXPECT_THAT(read_file(out.report()), HasSubstr("Measured by release 3bde47f"));
}

TEST_F(Version1, ItsFolderGrowsWithEveryOldFieldKept) {
  const auto before = columns_of(out.samples());
  const CommandResult result = sweep({"--extend", "--threads", "2", "--seeds", "1,2,3,4"});
  ASSERT_EQ(result.status, 0) << result.err;
  auto after = columns_of(out.samples());
  Words runs(8, "1");
  runs.resize(8 + 10, "2");  // another program measured the first eight
  EXPECT_EQ(after.at("run"), runs);
  for (const auto& [name, values] : before) {
    after.at(name).resize(values.size());
    EXPECT_EQ(after.at(name), values) << name;
  }
}

TEST_F(Version1, ANewFolderOfOneRunIsStillVersion1WithTheOldColumnsFirst) {
  const std::string old_samples = read_file(out.samples());
  const auto old_columns = columns_of(out.samples());
  ASSERT_EQ(sweep({"--overwrite", "--threads", "2"}).status, 0);
  EXPECT_EQ(nlohmann::json::parse(read_file(out.environment())).at("format_version"), 1);
  EXPECT_THAT(read_file(out.samples()), ::testing::StartsWith(old_samples.substr(0, old_samples.find('\r'))));
  for (const char* name : {"workload", "params", "seed", "answer", "input_hash"}) {
    EXPECT_THAT(columns_of(out.samples()).at(name),
                ::testing::UnorderedElementsAreArray(old_columns.at(name)));
  }
}

}  // namespace
}  // namespace gridfront::testing
