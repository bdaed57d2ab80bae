#include "measure/builds.hpp"

#include <fmt/format.h>

#include "measure/worker.hpp"
#include "measure/worker_link.hpp"

namespace gridfront::bench {
namespace {

BuildOffer greet_build(const Build& build, const Study& study) {
  try {
    find_program(build.command.at(0), study.directory());
    WorkerLink link(worker_process(&build, study.directory()));
    BuildOffer offer = link.hello();
    link.end();
    return offer;
  } catch (const WorkerFailure& failure) {
    throw InputError(fmt::format(
        "build '{}' failed to start: '{} {}' {}\n"
        "It must speak version {} of the worker protocol, as a script does once it calls gridfront.serve(). "
        "A program that was built on a gridfront from before the protocol cannot.",
        build.name, build.command.back(), kWorkerCommand, failure.note, kProtocolVersion));
  } catch (const EnvironmentError& error) {
    throw InputError(fmt::format("build '{}': {}", build.name, error.what()));
  }
}

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
  std::error_code missing;
  return std::filesystem::last_write_time(file, missing);
}

}  // namespace

BuildOffers greet_builds(const Study& study) {
  BuildOffers offers;
  for (const Build& build : study.builds) {
    offers[build.name] = blaming(build.origin, [&] { return greet_build(build, study); });
  }
  return offers;
}

BuildWatch::BuildWatch(const Study& study) {
  for (const Build& build : study.builds) {
    const std::filesystem::path program = find_program(build.command.front(), study.directory());
    written_[program] = time_written(program);
    const std::filesystem::path script = study.directory() / build.command.back();
    std::error_code not_a_path;
    if (std::filesystem::is_regular_file(script, not_a_path)) written_[script] = time_written(script);
  }
}

void BuildWatch::require_unchanged() const {
  for (const auto& [file, time] : written_) {
    if (time_written(file) == time) continue;
    throw EnvironmentError(file.string() +
                           " has changed in mid-sweep (put it back, or start again with --overwrite)");
  }
}

}  // namespace gridfront::bench
