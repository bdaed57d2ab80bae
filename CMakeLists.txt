cmake_minimum_required(VERSION 3.25)
project(gridfront VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "A performance-research framework for fronts that move across a grid")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
else()
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)  # a parent project builds only what it links
endif()
option(GRIDFRONT_MPI "Build gridfront-mpi where MPI is found" ${PROJECT_IS_TOP_LEVEL})
option(GRIDFRONT_PEERS "Build gridfront-peers where OpenCV and Boost.Graph are found" ${PROJECT_IS_TOP_LEVEL})
option(GRIDFRONT_PYTHON "Build the Python extension; pip turns this on" OFF)
option(GRIDFRONT_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Sanitizers.cmake)

add_subdirectory(base)
add_subdirectory(kernels)
add_subdirectory(variants)
add_subdirectory(generators)
add_subdirectory(formats)
add_subdirectory(bench)
add_subdirectory(cli)

# The whole public library under one name.
add_library(gridfront_all INTERFACE)
add_library(gridfront::gridfront ALIAS gridfront_all)
set_target_properties(gridfront_all PROPERTIES EXPORT_NAME gridfront)
target_link_libraries(gridfront_all INTERFACE gridfront::cli)

if(GRIDFRONT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
  if(MPI_FOUND)
    add_subdirectory(mpi)
  else()
    message(STATUS "gridfront-mpi is not built: it needs libopenmpi-dev")
  endif()
endif()

if(GRIDFRONT_PEERS)
  add_subdirectory(peers)
endif()

if(GRIDFRONT_PYTHON)
  add_subdirectory(python)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()

if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_subdirectory(tests)
endif()
