find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

gridfront_add_library(cli EXCLUDE "^main\\.cpp$")
gridfront_optimise_for_build_time(gridfront_cli)
target_link_libraries(gridfront_cli
  PUBLIC gridfront::kernels gridfront::variants gridfront::generators gridfront::formats
  PRIVATE gridfront::bench fmt::fmt $<BUILD_INTERFACE:CLI11::CLI11>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(cli_main.cpp PROPERTIES COMPILE_DEFINITIONS GRIDFRONT_VERSION="${PROJECT_VERSION}")

# Each commands/NAME.cpp defines gridfront::cli::NAME_command(const Registry&).
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
foreach(command IN LISTS commands)
  cmake_path(GET command STEM name)
  string(APPEND DECLARATIONS "Command ${name}_command(const Registry& registry);\n")
  string(APPEND CALLS "      ${name}_command(registry),\n")
endforeach()
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(gridfront_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)

add_executable(gridfront main.cpp)
gridfront_configure_target(gridfront)
target_link_libraries(gridfront PRIVATE gridfront::cli)
set_target_properties(gridfront PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
