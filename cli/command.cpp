#include "command.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <iostream>

#include "study/study.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

// Stricter than CLI11's own conversion, which reads "010" as octal and wraps "-1" round.
template <class Number>
Number parse_number(const std::string& text, const Option& option, Number min, Number max,
                    const std::string& expected) {
  const std::optional<Number> value = to_number<Number>(text);
  if (value && *value >= min && *value <= max) return *value;
  throw InputError(option.names + " takes " + expected + ", not '" + text + "'");
}

template <class Number>
Number parse_whole(const std::string& text, const Option& option, Number min, Number max) {
  return parse_number(text, option, min, max,
                      "a whole number from " + std::to_string(min) + " to " + std::to_string(max));
}

struct OptionAdder {
  CLI::App& app;
  const Option& option;

  CLI::Option* parsed_by(const std::function<void(const std::string&)>& parse) const {
    return app.add_option_function<std::string>(option.names, parse, option.help);
  }
  CLI::Option* operator()(bool* target) const { return app.add_flag(option.names, *target, option.help); }
  CLI::Option* operator()(std::string* target) const {
    return app.add_option(option.names, *target, option.help);
  }
  CLI::Option* operator()(std::optional<std::string>* target) const {
    return parsed_by([target](const std::string& text) { *target = text; });
  }
  CLI::Option* operator()(std::vector<std::string>* target) const {
    return app.add_option(option.names, *target, option.help)->allow_extra_args(option.names.front() != '-');
  }
  CLI::Option* operator()(Integer target) const {
    return parsed_by([target, &named = option](const std::string& text) {
      *target.value = parse_whole(text, named, target.min, target.max);
    });
  }
  CLI::Option* operator()(std::optional<std::uint64_t>* target) const {
    return parsed_by([target, &named = option](const std::string& text) {
      *target = parse_whole<std::uint64_t>(text, named, 0, std::numeric_limits<std::uint64_t>::max());
    });
  }
  CLI::Option* operator()(std::optional<double>* target) const {
    return parsed_by([target, &named = option](const std::string& text) {
      *target = parse_number(text, named, 0.0, std::numeric_limits<double>::max(), "a number from 0 up");
    });
  }
};

void add_command(CLI::App& app, const Command& command) {
  CLI::App* sub = app.add_subcommand(command.name, command.summary);
  if (command.summary.empty()) sub->group("");
  sub->footer("Example:\n  " + command.example);
  sub->allow_extras(command.unknown_arguments != nullptr);
  for (const Option& option : command.options) {
    std::visit(OptionAdder{*sub, option}, option.target)
        ->required(option.required)
        ->type_name(option.value_name);
  }
}

const Command& find_command(const Program& program, std::string_view name) {
  std::vector<std::string> valid;
  for (const Command& command : program.commands) {
    if (command.name == name) return command;
    if (!command.summary.empty()) valid.push_back(command.name);
  }
  throw unknown_name("command", name, valid);
}

// Otherwise the next file to be opened would take a closed one's number, and with it the messages. Each is
// opened the wrong way round, so that using it still fails.
void occupy_closed_standard_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int parse_and_run(const Program& program, int argc, char** argv) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", program.name + ' ' + program.version);
  app.require_subcommand(1);
  for (const Command& command : program.commands) add_command(app, command);
  app.footer("Run '" + program.name + " COMMAND --help' for a command's options and an example.");
  if (argc < 2) {
    std::cerr << app.help();
    return kBadInput;
  }
  if (argv[1][0] != '-') find_command(program, argv[1]);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + " (see --help)");
  }
  const CLI::App& chosen = *app.get_subcommands().front();
  const Command& command = find_command(program, chosen.get_name());
  if (command.unknown_arguments != nullptr) *command.unknown_arguments = chosen.remaining();
  return command.run();
}

}  // namespace

std::string kernel_choices() { return join(bench::kernel_names(), ", "); }

int run_program(const Program& program, int argc, char** argv) {
  const auto fail = [&](int status, const char* message) {
    std::cerr << program.name + ": " + message + '\n';
    return status;
  };
  occupy_closed_standard_descriptors();
  try {
    const int status = parse_and_run(program, argc, argv);
    const bool written = std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return written ? status : fail(kEnvironmentFailed, "cannot write to standard output");
  } catch (const InputError& error) {
    return fail(kBadInput, error.what());
  } catch (const std::bad_alloc&) {
    return fail(kEnvironmentFailed, "out of memory");
  } catch (const std::exception& error) {
    return fail(kEnvironmentFailed, error.what());
  }
}

}  // namespace gridfront::cli
