#include "system/cgroup.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include "system/read_number.hpp"

namespace gridfront {
namespace {

using std::filesystem::path;

// Version 1 has a hierarchy for each controller. Version 2 has one for all, which names none.
constexpr std::string_view kUnified;

bool lists_controller(const std::string& comma_separated, std::string_view controller) {
  return (',' + comma_separated + ',').find(',' + std::string(controller) + ',') != std::string::npos;
}

// From lines of "ID:CONTROLLERS:GROUP".
std::optional<path> own_group(const path& root, std::string_view controller) {
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string id, controllers, group;
       std::getline(file, id, ':') && std::getline(file, controllers, ':') && std::getline(file, group);) {
    if (lists_controller(controllers, controller)) return group;
  }
  return std::nullopt;
}

struct CgroupMount {
  path group;  // the one that shows at the mount point: in a container, the container's own
  path point;
};

// From lines of "ID PARENT DEVICE GROUP POINT FLAGS... - TYPE SOURCE OPTIONS".
std::vector<CgroupMount> mounts_of(const path& root, std::string_view controller) {
  std::vector<CgroupMount> mounts;
  std::ifstream file(root / "proc/self/mountinfo");
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string skipped, group, point, type, options;
    words >> skipped >> skipped >> skipped >> group >> point;
    while (words >> skipped && skipped != "-") {
    }
    words >> type >> skipped >> options;
    const bool is_wanted = controller == kUnified ? type == "cgroup2"
                                                  : type == "cgroup" && lists_controller(options, controller);
    if (is_wanted) mounts.push_back({group, point});
  }
  if (mounts.empty()) mounts.push_back({"/", path("/sys/fs/cgroup") / controller});  // the usual place
  return mounts;
}

// The least `limit` of this process's group and of each ancestor that can be seen.
double tightest(const path& root, std::string_view controller, double (*limit)(const path& folder)) {
  const std::optional<path> group = own_group(root, controller);
  if (!group) return kUnlimited;
  double least = kUnlimited;
  for (const CgroupMount& mount : mounts_of(root, controller)) {
    path folder = root / mount.point.relative_path();
    least = std::min(least, limit(folder));
    for (const path& step : group->lexically_relative(mount.group)) {
      if (step == "." || step == "..") break;
      least = std::min(least, limit(folder /= step));
    }
  }
  return least;
}

double memory_stat(const path& folder, std::string_view key, double absent = 0) {
  return read_number(folder / "memory.stat", key).value_or(absent);
}

double memory_room_v2(const path& folder) {
  // Either may be "max". Above memory.high a group is not killed, but is throttled until it crawls.
  const double limit = std::min(read_number(folder / "memory.max").value_or(kUnlimited),
                                read_number(folder / "memory.high").value_or(kUnlimited));
  return limit - memory_stat(folder, "anon") - memory_stat(folder, "shmem");
}

double memory_room_v1(const path& folder) {
  constexpr double kMeansNoLimit = 0x1p62;
  const double limit = std::min(read_number(folder / "memory.limit_in_bytes").value_or(kUnlimited),
                                memory_stat(folder, "hierarchical_memory_limit", kUnlimited));
  if (limit >= kMeansNoLimit) return kUnlimited;
  return limit - memory_stat(folder, "total_rss") - memory_stat(folder, "total_shmem");
}

double cores_v2(const path& folder) {
  std::ifstream file(folder / "cpu.max");
  double quota = 0;  // or "max"
  double period = 0;
  return file >> quota >> period && period > 0 ? quota / period : kUnlimited;
}

double cores_v1(const path& folder) {
  const double quota = read_number(folder / "cpu.cfs_quota_us").value_or(-1);
  const double period = read_number(folder / "cpu.cfs_period_us").value_or(0);
  return quota > 0 && period > 0 ? quota / period : kUnlimited;
}

}  // namespace

double cgroup_memory_room(const path& root) {
  return std::min(tightest(root, kUnified, memory_room_v2), tightest(root, "memory", memory_room_v1));
}

double cgroup_cores(const path& root) {
  return std::min(tightest(root, kUnified, cores_v2), tightest(root, "cpu", cores_v1));
}

}  // namespace gridfront
