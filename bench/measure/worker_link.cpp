#include "measure/worker_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

#include "io/text_file.hpp"
#include "lists.hpp"
#include "measure/measurement.hpp"
#include "measure/worker.hpp"
#include "results/forecast_json.hpp"
#include "results/hash.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kMaxReplyBytes = 16 << 20;
constexpr std::size_t kMaxNoteBytes = 500;

// For what a worker does besides solving. They only catch one that is stuck.
constexpr double kReplySeconds = 0.2;
constexpr double kCheckSecondsPerCell = 20e-9;
constexpr double kCopySecondsPerCell = 1e-6;

WorkerFailure crash(std::string note) { return {Status::crashed, std::move(note)}; }

WorkerFailure crash(const ProcessResult& ending) {
  return {Status::crashed, ending.succeeded() ? "exited without a reply" : describe_ending(ending),
          ending.err, ending.was_ended_from_outside()};
}

// Runs `read`, which takes a reply apart.
template <class Read>
auto reading_reply(const Read& read) {
  try {
    return read();
  } catch (const Json::exception& error) {
    throw crash(std::string("broke the worker protocol: ") + error.what());
  } catch (const InputError& error) {
    throw crash(std::string("broke the worker protocol: ") + error.what());
  }
}

// A key that is null counts as absent.
template <class T>
void read_optional(const Json& reply, const char* key, T& value) {
  if (reply.contains(key) && !reply.at(key).is_null()) reply.at(key).get_to(value);
}

template <class T>
void read_optional(const Json& reply, const char* key, std::optional<T>& value) {
  if (reply.contains(key) && !reply.at(key).is_null()) value = reply.at(key).get<T>();
}

Parameter read_knob(const Json& knob) {
  std::vector<std::string> choices;
  read_optional(knob, "choices", choices);
  for (const std::string& choice : choices) {
    if (!is_choice_name(choice))
      throw InputError(quoted_excerpt(choice) + " cannot name the value of a knob");
  }
  if (!choices.empty()) return Parameter::one_of(knob.at("name"), choices, "");
  return {knob.at("name"), knob.at("default"),         knob.at("min"),
          knob.at("max"),  knob.value("whole", false), ""};
}

Variant read_offered_variant(const Json& offered) {
  Variant variant{.kernel = parse_kernel(offered.at("kernel").get<std::string>()),
                  .name = offered.at("name")};
  require_plain_name(variant.name, "variant '" + variant.name + "'");
  read_optional(offered, "parallel", variant.parallel);
  read_optional(offered, "reference", variant.reference);
  read_optional(offered, "scratch_bytes_per_cell", variant.scratch_bytes_per_cell);
  for (const Json& knob : offered.value("parameters", Json::array())) {
    variant.parameters.push_back(read_knob(knob));
  }
  return variant;
}

BuildOffer read_offer(const Json& reply) {
  if (reply.at("protocol") != kProtocolVersion) {
    throw crash(fmt::format("speaks version {}", reply.at("protocol").dump()));
  }
  BuildOffer offer;
  read_optional(reply, "facts", offer.facts);
  read_optional(reply, "code", offer.code);
  std::vector<std::string> unknown_kernels;
  for (const Json& offered : reply.at("variants")) {
    if (const std::string kernel = offered.at("kernel"); !contains(kernel_names(), kernel)) {
      add_distinct(unknown_kernels, quoted_excerpt(kernel));
      continue;
    }
    Variant variant = read_offered_variant(offered);
    const auto is_same = [&](const Variant& v) {
      return v.kernel == variant.kernel && v.name == variant.name;
    };
    if (std::ranges::any_of(offer.variants, is_same))
      throw InputError("it offers variant '" + variant.name + "' twice");
    offer.variants.push_back(std::move(variant));
  }
  if (!unknown_kernels.empty()) {
    std::cerr << fmt::format(
        "warning: a build's variants for {} are left out: this program's kernels are {}\n",
        join(unknown_kernels, ", "), join(kernel_names(), ", "));
  }
  return offer;
}

std::vector<std::vector<Answer>> read_answers(const Json& lists, std::size_t grids) {
  if (!lists.is_array() || lists.size() != grids) throw InputError("'answers' needs a list for each grid");
  std::vector<std::vector<Answer>> answers(grids);
  for (std::size_t grid = 0; grid < grids; ++grid) {
    if (!lists[grid].is_array()) throw InputError("'answers' needs a list for each grid");
    for (const Json& answer : lists[grid]) {
      if (!answer.is_null() && !answer.is_number_integer()) throw InputError("an answer is no whole number");
      answers[grid].push_back(answer.is_null() ? Answer() : answer.get<std::int64_t>());
    }
  }
  return answers;
}

Sample read_sample(const Json& reply) {
  Sample sample{.seconds = reply.at("seconds").get<double>()};
  read_optional(reply, "cpu_seconds", sample.cpu_seconds);
  read_optional(reply, "peak_rss_bytes", sample.peak_rss_bytes);
  read_optional(reply, "threads_used", sample.threads_used);
  read_optional(reply, "cells_touched", sample.cells_touched);
  read_optional(reply, "method", sample.method);
  read_optional(reply, "phase_seconds", sample.phase_seconds);
  read_optional(reply, "tallies", sample.tallies);
  read_optional(reply, "thread_seconds", sample.thread_seconds);
  read_optional(reply, "counters", sample.counters);
  read_optional(reply, "forecast", sample.forecast);
  if (*sample.seconds <= 0) throw InputError("'seconds' is not above 0");
  if (sample.cpu_seconds.value_or(0) < 0 || sample.peak_rss_bytes.value_or(0) < 0 ||
      sample.cells_touched.value_or(0) < 0 || sample.threads_used.value_or(1) < 1) {
    throw InputError("a time or a count is too small to be true");
  }
  return sample;
}

}  // namespace

ProcessRequest worker_process(const Build* build, const std::filesystem::path& directory) {
  ProcessRequest request{.command = {kThisProgram}, .max_output_bytes = kMaxReplyBytes};
  if (build != nullptr) {
    request.command = build->command;
    request.directory = directory;
  }
  request.command.emplace_back(kWorkerCommand);
  return request;
}

WorkerLink::WorkerLink(const ProcessRequest& process) : conversation_(process) {}

Json WorkerLink::greet(bool briefly) {
  const Json request{{"request", "hello"},
                     {"protocols", Json::array({kProtocolVersion})},
                     {"brief", briefly},
                     {"kernels", kernel_names()}};
  Deadline deadline(kStartSeconds);
  is_greeted_ = true;
  send(request.dump() + '\n', deadline);
  return receive(deadline);
}

BuildOffer WorkerLink::hello() {
  const Json reply = greet(false);
  return reading_reply([&] { return read_offer(reply); });
}

void WorkerLink::wait_until_started() {
  if (!is_greeted_) greet(true);
}

void WorkerLink::load(const WorkerJob& job, std::span<const Instance> instances, double timeout_s,
                      double setup_s) {
  is_solving_ = false;
  wait_until_started();
  timeout_s_ = timeout_s;
  task_ = job.task;
  shape_ = instances.front().problem.grid().shape();
  Json parameters = job.variant.values;
  parameters.update(job.variant.choices);
  const Json request{{"request", "load"},
                     {"kernel", std::string(name_of(job.kernel))},
                     {"variant", job.variant.base},
                     {"parameters", parameters},
                     {"task", std::string(name_of(task_))},
                     {"threads", job.threads},
                     {"stress", job.stress},
                     {"rows", shape_.rows},
                     {"cols", shape_.cols},
                     {"grids", instances.size()}};
  Deadline deadline(setup_s + timeout_s_ + kCopySecondsPerCell * static_cast<double>(shape_.cells()));
  send(request.dump() + '\n', deadline);
  for (const Instance& instance : instances) send(as_chars(instance.problem.grid().cells()), deadline);
  receive(deadline);
}

Solved WorkerLink::solve(GridRange grids, TurnLength length, double limit_s) {
  const Json request{{"request", "solve"},
                     {"first", grids.first},
                     {"count", grids.count},
                     {"lead_in", length.lead_in},
                     {"passes", length.passes}};
  return ask_to_solve(request, grids, limit_s);
}

Solved WorkerLink::explain(const std::vector<std::string>& counters, double limit_s) {
  return ask_to_solve({{"request", "explain"}, {"counters", counters}}, {0, 1}, limit_s);
}

Solved WorkerLink::forecast(const std::vector<int>& cores, double limit_s) {
  return ask_to_solve({{"request", "forecast"}, {"cores", cores}}, {0, 1}, limit_s);
}

Solved WorkerLink::ask_to_solve(const Json& request, GridRange grids, double limit_s) {
  is_solving_ = true;
  const double cells = task_ == Task::field ? static_cast<double>(shape_.cells()) : 0;
  for (int pauses = 0; pauses < kMaxPauses; ++pauses) {
    Deadline deadline(limit_s + kReplySeconds + kCheckSecondsPerCell * cells);
    const auto start = std::chrono::steady_clock::now();
    send(request.dump() + '\n', deadline);
    const Json reply = receive(deadline);
    const double request_seconds = seconds_since(start);
    if (deadline.saw_pause()) continue;
    is_solving_ = false;
    return reading_reply([&] {
      Solved solved{.sample = read_sample(reply), .request_seconds = request_seconds};
      if (task_ == Task::answer) solved.answers = read_answers(reply.at("answers"), grids.count);
      read_optional(reply, "digest", solved.digest);
      read_optional(reply, "slept", solved.slept);
      read_optional(reply, "code", solved.code);
      solved.several_threads = solved.sample.threads_used > 1;
      read_optional(reply, "several_threads", solved.several_threads);
      return solved;
    });
  }
  throw paused_too_often();
}

Field WorkerLink::field(std::size_t grid) {
  Field field = Field::for_overwrite(shape_);
  Deadline deadline(kStartSeconds + kCopySecondsPerCell * static_cast<double>(shape_.cells()));
  send(Json{{"request", "field"}, {"grid", grid}}.dump() + '\n', deadline);
  receive(deadline);
  const std::span bytes(reinterpret_cast<char*>(field.data()), field.cells().size_bytes());
  if (!conversation_.receive(bytes, deadline)) fail_of_silence(deadline);
  return field;
}

std::optional<Mistake> WorkerLink::find_mistake(const Solved& solved, GridRange grids,
                                                std::span<const Instance> instances) {
  for (std::size_t grid = grids.first; grid < grids.end(); ++grid) {
    auto mistake = task_ == Task::answer
                       ? mistake_in_answers(instances[grid], solved.answers[grid - grids.first])
                       : mistake_in_field(instances[grid], field(grid));
    if (!mistake) continue;
    mistake->instance = grid;
    return mistake;
  }
  return std::nullopt;
}

void WorkerLink::end(double limit_s) {
  const ProcessResult ending = conversation_.end(limit_s);
  if (!ending.succeeded() && ending.ending != Ending::timed_out) throw crash(ending);
}

void WorkerLink::send(std::string_view bytes, Deadline& deadline) {
  if (!conversation_.send(bytes, deadline)) fail_of_silence(deadline);
}

Json WorkerLink::receive(Deadline& deadline) {
  for (std::size_t passed_over = 0; passed_over <= kMaxReplyBytes;) {
    const std::optional<std::string> line = conversation_.receive_line(deadline);
    if (!line) fail_of_silence(deadline);
    passed_over += line->size() + 1;
    if (line->find("\"status\"") == std::string::npos) continue;
    Json reply = Json::parse(*line, nullptr, false);
    if (!reply.is_object() || !reply.contains("status")) continue;
    if (reply.at("status") == "ok") return reply;
    std::string note = "failed, and gave no reason";
    reading_reply([&] { read_optional(reply, "note", note); });
    const Status status = reply.at("status") == "skipped" ? Status::skipped : Status::crashed;
    throw WorkerFailure{status, note.substr(0, kMaxNoteBytes), errors()};
  }
  throw crash(fmt::format("printed more than {} bytes and no reply", kMaxReplyBytes));
}

void WorkerLink::fail_of_silence(Deadline& deadline) {
  if (deadline.next_wait_ms() > 0) throw crash(conversation_.end(kExitSeconds));
  const std::string note = is_solving_ ? fmt::format("a solve took over {} s", timeout_s_)
                                       : "stopped answering outside of any solve";
  throw WorkerFailure{Status::timeout, note, errors()};
}

}  // namespace gridfront::bench
