// Memory and processor limits, read from mock folders laid out as each kind of system has them.
#include "system/cgroup.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <string>

#include "helpers/files.hpp"

namespace gridfront::testing {
namespace {

class Cgroup : public ::testing::Test {
 protected:
  void put(const std::string& name, const std::string& text) {
    std::filesystem::create_directories((root_.path() / name).parent_path());
    root_.write(name, text);
  }
  void put_group_file(const std::string& name, const std::string& text) {
    put("sys/fs/cgroup/" + name, text);
  }

  double room() const { return cgroup_memory_room(root_.path()); }
  double cores() const { return cgroup_cores(root_.path()); }

 private:
  ScratchDir root_;
};

TEST_F(Cgroup, HasNoLimitWhereNoneIsSet) {
  EXPECT_TRUE(std::isinf(room()) && std::isinf(cores()));
  put("proc/self/cgroup", "4:memory:/a\n1:cpu:/a\n0::/a\n");
  put_group_file("a/memory.max", "max\n");
  put_group_file("a/cpu.max", "max 100000\n");
  put_group_file("memory/a/memory.limit_in_bytes", "9223372036854771712\n");
  put_group_file("cpu/a/cpu.cfs_quota_us", "-1\n");
  put_group_file("cpu/a/cpu.cfs_period_us", "100000\n");
  EXPECT_TRUE(std::isinf(room()) && std::isinf(cores()));
}

TEST_F(Cgroup, FindsTheTightestAncestorInVersion2) {
  put("proc/self/cgroup", "0::/slurm/job_7/step_0\n");
  put("proc/self/mountinfo", "30 24 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw\n");
  put_group_file("slurm/job_7/step_0/memory.max", "8000\n");
  put_group_file("slurm/job_7/memory.max", "9000\n");
  put_group_file("slurm/job_7/memory.stat", "anon 3000\nfile 5000\nshmem 500\nanon_thp 1\n");
  put_group_file("slurm/job_8/memory.max", "1\n");
  put_group_file("slurm/cpu.max", "250000 100000\n");
  put_group_file("slurm/job_7/step_0/cpu.max", "400000 100000\n");
  EXPECT_EQ(room(), 5500);
  EXPECT_EQ(cores(), 2.5);
  put_group_file("slurm/job_7/step_0/memory.high", "max\n");
  put_group_file("slurm/job_7/memory.high", "7000\n");
  EXPECT_EQ(room(), 3500);
}

TEST_F(Cgroup, FollowsEachControllerInVersion1) {
  put("proc/self/cgroup", "5:cpuset:/other\n4:memory:/slurm/job:7\n3:cpu,cpuacct:/batch/job\n0::/\n");
  put("proc/self/mountinfo",
      "39 36 0:35 / /cg/cpuset rw - cgroup cgroup rw,cpuset\n"
      "40 36 0:36 / /cg/mem rw - cgroup cgroup rw,memory\n"
      "41 36 0:37 / /cg/cpu,cpuacct rw shared:9 - cgroup cgroup rw,cpu,cpuacct\n");
  put("cg/mem/slurm/job:7/memory.limit_in_bytes", "9000\n");
  put("cg/mem/slurm/job:7/memory.stat", "rss 1\ntotal_cache 4000\ntotal_rss 2000\n");
  put("cg/cpu,cpuacct/batch/cpu.cfs_quota_us", "150000\n");
  put("cg/cpu,cpuacct/batch/cpu.cfs_period_us", "50000\n");
  EXPECT_EQ(room(), 7000);
  EXPECT_EQ(cores(), 3);
}

TEST_F(Cgroup, SeesAContainerWhoseGroupIsMountedAsTheRoot) {
  put("proc/self/cgroup", "4:memory:/docker/abc/inner\n");
  put("proc/self/mountinfo", "40 36 0:36 /docker/abc /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n");
  put_group_file("memory/memory.limit_in_bytes", "6000\n");
  EXPECT_EQ(room(), 6000);
  put_group_file("memory/memory.stat", "hierarchical_memory_limit 5000\n");  // from an ancestor out of sight
  EXPECT_EQ(room(), 5000);
  put_group_file("memory/inner/memory.limit_in_bytes", "4000\n");
  EXPECT_EQ(room(), 4000);
}

TEST_F(Cgroup, SeesAContainerWithANamespaceOfItsOwn) {
  put("proc/self/cgroup", "0::/\n");
  put_group_file("memory.max", "6000\n");
  put_group_file("cpu.max", "50000 100000\n");
  EXPECT_EQ(room(), 6000);
  EXPECT_EQ(cores(), 0.5);
}

}  // namespace
}  // namespace gridfront::testing
