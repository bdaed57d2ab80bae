// gridfront render: the event times as a picture, or the steps as an animation or as text.
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>
#include <memory>
#include <thread>

#include "gridfront/check.hpp"
#include "gridfront/kernel.hpp"
#include "image/picture.hpp"
#include "io/output_name.hpp"
#include "map_options.hpp"

namespace gridfront::cli {
namespace {

constexpr std::int64_t kMaxTextSide = 100;

struct RenderArguments {
  std::string kernel;
  std::string file = "-";
  std::string output = "-";
  std::int64_t pixels = 1024;
  MapOptions map;
};

std::string colour_code(const std::string& symbol, bool happened) {
  if (symbol == "*") return "1;33";                   // bold yellow
  if (symbol == "L" || symbol == "o") return "1;31";  // bold red
  if (symbol == ".") return happened ? "34" : "32";   // blue, green
  return "0";
}

// The state of a small grid after each step, as text.
struct StepText {
  const Problem& problem;
  const Field& field;
  bool coloured = false;  // with ANSI codes

  bool happened(Point cell, std::int32_t step) const { return field[cell] >= 0 && field[cell] <= step; }

  std::string symbol(Point cell, std::int32_t step) const {
    if (field[cell] == step && step > 0) return "*";
    const Narration& narration = describe(problem.kernel()).narration;
    if (narration.symbol) return narration.symbol(problem.grid(), field, cell, step);
    return field[cell] == kFieldWall ? "#" : happened(cell, step) ? "o" : ".";
  }

  std::int64_t cell_width() const {
    std::int64_t width = 1;
    for (std::int64_t cell = 0; cell < field.size(); ++cell) {
      width =
          std::max<std::int64_t>(width, std::ssize(symbol({cell / field.cols(), cell % field.cols()}, 0)));
    }
    return width;
  }

  std::string grid_after(std::int32_t step, std::int64_t width) const {
    std::string text;
    for (std::int64_t row = 0; row < field.rows(); ++row) {
      for (std::int64_t col = 0; col < field.cols(); ++col) {
        const std::string shown = symbol({row, col}, step);
        text.append(std::max<std::int64_t>(0, width - std::ssize(shown)) + (col == 0 ? 0 : 1), ' ');
        text += coloured ? "\x1b[" + colour_code(shown, happened({row, col}, step)) + 'm' + shown + "\x1b[0m"
                         : shown;
      }
      text += '\n';
    }
    return text;
  }
};

std::string heading(Kernel kernel, std::int32_t step, std::int32_t last_step, Answer answer) {
  const Narration& words = describe(kernel).narration;
  const std::string event = answer == step ? fmt::format(": {}", words.event) : "";
  return fmt::format("{} {} of {}{}", words.step, step, last_step, event);
}

bool terminal_holds(std::int64_t lines, std::int64_t width) {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && lines < size.ws_row && width <= size.ws_col;
}

// On a terminal each step replaces the one before; anywhere else they follow one another.
void show_steps(const Problem& problem) {
  using namespace std::chrono_literals;
  const Shape shape = problem.grid().shape();
  if (std::max(shape.rows, shape.cols) > kMaxTextSide) {
    throw InputError(
        fmt::format("a {} grid is too large to show as text, where the limit is {} a side; "
                    "draw it with -o NAME.png or -o NAME.gif",
                    to_string(shape), kMaxTextSide));
  }
  const Field field = reference_field(problem);
  const Answer answer = answer_from_field(problem, field.cells());
  const std::int32_t last_step = last_step_of(field.cells());
  const StepText text{problem, field, isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr};
  const std::int64_t cell_width = text.cell_width();
  const bool in_place = terminal_holds(shape.rows + 2, (cell_width + 1) * shape.cols - 1);
  const auto delay = std::min<std::chrono::microseconds>(500ms, 15'000'000us / (last_step + 1));
  std::cout << describe(problem.kernel()).narration.legend << '\n';
  for (std::int32_t step = 0; step <= last_step; ++step) {
    if (in_place && step > 0) {
      std::this_thread::sleep_for(delay);
      std::cout << fmt::format("\x1b[{}A\x1b[J", shape.rows + 2);  // up, and clear from there
    }
    std::cout << '\n'
              << heading(problem.kernel(), step, last_step, answer) << '\n'
              << text.grid_after(step, cell_width) << std::flush;
  }
  std::cout << "\nanswer: " << judge_number(problem.kernel(), answer) << '\n';
}

void draw(const Problem& problem, const RenderArguments& arguments) {
  const Field field = reference_field(problem);
  const auto write = extension_of(arguments.output) == ".png" ? draw_png : draw_gif;
  write(arguments.output, problem, field, static_cast<int>(arguments.pixels));
  const std::int32_t last_step = last_step_of(field.cells());
  if (last_step < 2) return;
  std::cerr << fmt::format("{0}: dark blue is {1} 1 and yellow is {1} {2}\n", arguments.output,
                           describe(problem.kernel()).narration.step, last_step);
}

int run(const RenderArguments& arguments) {
  const Kernel kernel = parse_kernel(arguments.kernel);
  const bool to_file = arguments.output != "-";
  if (to_file) {
    require_output(arguments.output, {".png", ".gif"});
    require_not_input(arguments.output, arguments.file);
  }
  const Problem problem = read_problem(kernel, arguments.file, arguments.map.parsed());
  to_file ? draw(problem, arguments) : show_steps(problem);
  return kDone;
}

}  // namespace

Command render_command(const Registry& /*registry*/) {
  const auto arguments = std::make_shared<RenderArguments>();
  Command command{
      .name = "render",
      .summary = "Draw the front crossing a grid, as a picture or an animation",
      .example = "gridfront render tomato city.map --source 350,725 -o city.gif",
      .options = {{"KERNEL", "", kernel_choices(), &arguments->kernel, true},
                  {"FILE", "", "The grid or map (default: '-', standard input)", &arguments->file},
                  {"-o,--output", "OUT",
                   "A .png coloured by step, or an animated .gif (default: play it in the terminal)",
                   &arguments->output},
                  {"--pixels", "N", "The most pixels along the longer side (default: 1024)",
                   Integer{&arguments->pixels, 1, kMaxDrawingSide}}},
      .run = [arguments] { return run(*arguments); }};
  arguments->map.add_to(command.options);
  return command;
}

}  // namespace gridfront::cli
