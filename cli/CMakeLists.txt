gridfront_add_library(cli EXCLUDE "^main\\.cpp$")
gridfront_compile_folders_whole(gridfront_cli)
gridfront_optimise_for_build_time(gridfront_cli)
target_link_libraries(gridfront_cli
  PUBLIC gridfront::kernels gridfront::variants gridfront::generators gridfront::formats
  PRIVATE gridfront::bench fmt::fmt $<BUILD_INTERFACE:CLI11::CLI11>
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# The program's own files then carry their compiler and flags, for user_build.cpp to read.
target_compile_options(gridfront_cli INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-frecord-gcc-switches>)
gridfront_steady_code_placement(gridfront_cli INTERFACE)  # for the variants in those files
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

# What environment.json says of the build.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" BUILD_FLAGS)
configure_file(build_facts.cpp.in build_facts.cpp @ONLY)
target_sources(gridfront_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/build_facts.cpp)
include(${PROJECT_SOURCE_DIR}/cmake/gridfront-commit.cmake)
gridfront_add_commit(gridfront_cli built_commit ${PROJECT_SOURCE_DIR})
if(NOT PROJECT_IS_TOP_LEVEL)
  gridfront_add_user_commit(gridfront_cli)
endif()
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/build_facts.cpp
  PROPERTIES COMPILE_DEFINITIONS GRIDFRONT_BUILD_TYPE="$<IF:$<CONFIG:>,None,$<CONFIG>>")

add_executable(gridfront main.cpp)
gridfront_configure_target(gridfront)
target_link_libraries(gridfront PRIVATE gridfront::cli)
set_target_properties(gridfront PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
