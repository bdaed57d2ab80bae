#include "study/study_files.hpp"

#include <fmt/format.h>
#include <fnmatch.h>
#include <glob.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "io/text_file.hpp"
#include "lists.hpp"
#include "process/process.hpp"
#include "results/hash.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

std::string expand_variables(std::string_view path) {
  std::string expanded;
  for (std::size_t open = 0; (open = path.find("${")) != std::string_view::npos;) {
    const std::size_t close = path.find('}', open);
    if (close == std::string_view::npos) throw InputError("'${' in the file's name lacks its '}'");
    const std::string variable(path.substr(open + 2, close - open - 2));
    const char* value = std::getenv(variable.c_str());
    if (value == nullptr || *value == '\0') {
      throw InputError("the file's name uses the environment variable " + variable + ", which is not set");
    }
    expanded.append(path.substr(0, open)).append(value);
    path.remove_prefix(close + 1);
  }
  return expanded.append(path);
}

std::string as_literal_pattern(const std::string& text) {
  std::string pattern;
  for (const char c : text) {
    if (std::string_view("*?[\\").find(c) != std::string_view::npos) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

// The names are relative to `directory` where the pattern is.
std::vector<std::string> files_matching(const std::string& pattern, const fs::path& directory) {
  const std::string prefix = pattern.starts_with('/') || directory.empty() ? "" : (directory / "").string();
  glob_t found{};
  glob((as_literal_pattern(prefix) + pattern).c_str(), GLOB_MARK | GLOB_NOSORT, nullptr, &found);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < found.gl_pathc; ++i) {
    const std::string_view name = found.gl_pathv[i];
    if (!name.ends_with('/')) names.emplace_back(name.substr(prefix.size()));
  }
  globfree(&found);
  if (names.empty()) throw InputError("no file matches the pattern " + prefix + pattern);
  for (const std::string& name : names) {
    if (std::none_of(name.begin(), name.end(), [](unsigned char c) { return c < ' '; })) continue;
    throw InputError("the file " + quoted_excerpt(name) + " has a control character in its name; rename it");
  }
  std::sort(names.begin(), names.end());
  return names;
}

bool is_present(const fs::path& file) {
  std::error_code unreachable;
  return fs::exists(file, unreachable);
}

bool is_machine_bound(const std::string& written) {
  return written.starts_with('/') || written.find("${") != std::string::npos;
}

// Each with its whole name as its label.
std::vector<StudyFile> files_named(const std::string& written, const fs::path& directory) {
  const std::string name = expand_variables(written);
  // The dot keeps a file named "-" from meaning standard input.
  const auto path_of = [&](const std::string& file) { return directory / (file == "-" ? "./-" : file); };
  if (is_present(path_of(name)) || name.find_first_of("*?[") == std::string::npos) {
    return {{path_of(name), valid_utf8(written)}};
  }
  std::vector<StudyFile> files;
  for (const std::string& match : files_matching(name, directory))
    files.push_back({path_of(match), valid_utf8(match)});
  return files;
}

std::vector<StudyFile> files_present(const std::string& written, const fs::path& directory) {
  try {
    std::vector<StudyFile> files = files_named(written, directory);
    std::erase_if(files, [](const StudyFile& file) { return !is_present(file.path); });
    return files;
  } catch (const InputError&) {
    return {};  // a variable is not set, or nothing matches
  }
}

// "c", "b/c" and "a/b/c", for "/a/b/c".
std::vector<std::string> endings_of(const std::string& path) {
  std::vector<std::string> endings;
  for (std::size_t at = path.size(); at-- > 0;) {
    if (path[at] != '/' && (at == 0 || path[at - 1] == '/')) endings.push_back(path.substr(at));
  }
  return endings;
}

// A folder that belongs to one machine stays out of a label, but for as much as tells it from its namesakes.
std::string shortest_label(const std::string& label, const std::set<std::string>& namesakes) {
  if (namesakes.size() > 1 && label.starts_with("${")) return label;
  for (const std::string& ending : endings_of(label)) {
    const auto ends_so = [&](const std::string& other) {
      return other != label && ('/' + other).ends_with('/' + ending);
    };
    if (std::none_of(namesakes.begin(), namesakes.end(), ends_so)) return ending;
  }
  return label;
}

// Calls visit(word, is_program, origin) for each program of the study, and each script that is given to one.
template <class AnyStudy, class Visit>
void for_each_program(AnyStudy& study, const Visit& visit) {
  const auto visit_words = [&](auto& command, const std::string& origin) {
    for (auto& word : command) {
      if (&word == command.data() || is_script(word)) visit(word, &word == command.data(), origin);
    }
  };
  for (auto& external : study.externals) visit_words(external.command, external.origin);
  for (auto& build : study.builds) visit_words(build.command, build.origin);
  if (!study.ranks.empty()) visit_words(study.launcher, study.file.string());
}

bool leads_somewhere(const std::string& word, bool is_program, const fs::path& directory) {
  try {
    return is_present(is_program ? find_program(word, directory) : directory / word);
  } catch (const EnvironmentError&) {
    return false;
  }
}

int count_missing(const Study& study, const fs::path& directory) {
  int missing = 0;
  for (const Workload& workload : study.workloads) {
    for (const std::string& written : workload.files) missing += files_present(written, directory).empty();
  }
  for_each_program(study, [&](const std::string& word, bool is_program, const std::string& /*origin*/) {
    missing += !leads_somewhere(word, is_program, directory);
  });
  return missing;
}

void choose_among(std::vector<fs::path> homes, Study& study) {
  std::erase_if(homes, [](const fs::path& home) { return !home.empty() && !is_present(home); });
  const auto best = std::min_element(homes.begin(), homes.end(), [&](const fs::path& a, const fs::path& b) {
    return count_missing(study, a) < count_missing(study, b);
  });
  if (best != homes.end()) study.home = *best;
}

// Where the study says, and then in each folder, under as much of the path as finds anything.
std::vector<StudyFile> candidates_for(const std::string& written, const fs::path& home,
                                      const std::vector<fs::path>& folders) {
  std::vector<StudyFile> files = files_present(written, home);
  for (const fs::path& folder : folders) {
    std::vector<StudyFile> here;
    for (const std::string& ending : endings_of(written)) {
      if (std::vector<StudyFile> some = files_present(ending, folder); !some.empty()) here = std::move(some);
    }
    files.insert(files.end(), here.begin(), here.end());
  }
  return files;
}

// Whether a sweep could have called a file so that `written` stood for, and that now lies at `path`.
bool could_be_label(const std::string& label, const std::string& written, const fs::path& path) {
  const fs::path base_name = fs::path(label).filename();
  if (label == valid_utf8(written)) return true;
  if (is_machine_bound(written) && base_name == fs::path(written).filename()) return true;
  const bool fits = is_machine_bound(written) || fnmatch(written.c_str(), label.c_str(), FNM_PATHNAME) == 0;
  return fits && base_name == valid_utf8(path.filename().string());
}

void locate_files(Study& study, const Hashes& hashes, const std::vector<fs::path>& folders,
                  std::vector<std::string>& missing) {
  std::set<std::string> found;
  std::map<std::string, fs::path> changed;
  for (Workload& workload : study.workloads) {
    std::map<std::string, fs::path> paths;
    for (const std::string& written : workload.files) {
      for (const StudyFile& file : candidates_for(written, study.home, folders)) {
        const std::string hash = fs::is_regular_file(file.path) ? hash_file(file.path) : "";
        for (const auto& [label, recorded] : hashes) {
          if (could_be_label(valid_utf8(label), written, file.path))  // older folders hold the raw bytes
            (hash == recorded ? paths : changed).emplace(label, file.path);
        }
      }
    }
    for (const auto& [label, path] : paths) {
      workload.found.push_back({path, valid_utf8(label)});
      found.insert(label);
    }
  }
  for (const auto& [label, hash] : hashes) {
    if (found.contains(label)) continue;
    missing.push_back("the input file " + label +
                      (changed.contains(label)
                           ? " has changed: " + changed[label].string() + " is not what was measured"
                           : " is missing"));
  }
}

}  // namespace

bool is_script(const fs::path& file) {
  const std::vector<std::string> endings{".py", ".sh", ".js", ".jar", ".rb", ".pl", ".jl", ".lua", ".R"};
  return contains(endings, file.extension().string());
}

std::vector<std::vector<StudyFile>> list_files(const Study& study) {
  std::vector<std::vector<StudyFile>> files;
  std::vector<std::pair<std::size_t, std::size_t>> machine_bound;
  std::map<fs::path, std::set<std::string>> namesakes;
  for (const Workload& workload : study.workloads) {
    std::vector<StudyFile>& own = files.emplace_back(workload.found);
    if (!own.empty()) continue;
    for (const std::string& written : workload.files) {
      for (const StudyFile& file :
           blaming(workload.origin, [&] { return files_named(written, study.home); })) {
        if (is_machine_bound(written)) machine_bound.emplace_back(files.size() - 1, own.size());
        namesakes[fs::path(file.label).filename()].insert(file.label);
        own.push_back(file);
      }
    }
  }
  for (const auto& [workload, index] : machine_bound) {
    std::string& label = files[workload][index].label;
    label = shortest_label(label, namesakes[fs::path(label).filename()]);
  }
  return files;
}

void choose_home(Study& study) {
  std::vector<fs::path> homes;
  for (const std::string& home : study.homes) homes.push_back(study.file.parent_path() / home);
  homes.push_back(study.file.parent_path());
  choose_among(homes, study);
}

std::vector<std::string> ways_home(const Study& study, const fs::path& folder) {
  bool is_used = !study.externals.empty() || !study.builds.empty();
  is_used = is_used || study.launcher.front().find('/') != std::string::npos;
  for (const Workload& workload : study.workloads) {
    is_used = is_used || !std::all_of(workload.files.begin(), workload.files.end(), is_machine_bound);
  }
  if (!is_used) return {};
  const fs::path home = fs::weakly_canonical(fs::current_path() / study.home / ".");
  return {home.string(), fs::proximate(home, fs::absolute(folder)).string()};
}

std::vector<std::string> locate(Study& study, const Hashes& hashes, const std::vector<fs::path>& folders) {
  std::vector<fs::path> homes{study.home};
  homes.insert(homes.end(), folders.begin(), folders.end());
  std::vector<std::string> missing;
  locate_files(study, hashes, folders, missing);
  choose_among(homes, study);

  const std::string before = written_toml(study);
  for_each_program(study, [&](std::string& word, bool is_program, const std::string& origin) {
    if (leads_somewhere(word, is_program, study.home)) return;
    for (const StudyFile& file : candidates_for(word, study.home, folders)) {
      if (!leads_somewhere(fs::absolute(file.path), is_program, {})) continue;
      word = fs::absolute(file.path);
      return;
    }
    missing.push_back(fmt::format("{}: the program {} is missing", origin, word));
  });
  if (const std::string after = written_toml(study); after != before) study.text = after;
  return missing;
}

}  // namespace gridfront::bench
