cmake_minimum_required(VERSION 3.25)
project(gridfront VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "A performance-research framework for fronts that move across a grid")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRIDFRONT_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(kernels)
add_subdirectory(variants)
add_subdirectory(generators)
add_subdirectory(formats)
add_subdirectory(bench)
add_subdirectory(cli)

if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
endif()
