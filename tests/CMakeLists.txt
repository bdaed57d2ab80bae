# gridfront_add_tests(NAME LIBRARY...) makes one GoogleTest program of this folder's *_test.cpp files.
function(gridfront_add_tests name)
  file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name}_tests ${sources})
  gridfront_configure_target(${name}_tests)
  gridfront_compile_folders_whole(${name}_tests)
  target_compile_options(${name}_tests PRIVATE -O0)  # the code under test keeps its own optimisation
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main GTest::gmock rapidcheck)
  add_test(NAME ${name} COMMAND ${name}_tests)
  # Paths come by environment, not by macro, so that ccache serves every checkout.
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    GRIDFRONT_SOURCE_DIR=${PROJECT_SOURCE_DIR} GRIDFRONT_BINARY_DIR=${PROJECT_BINARY_DIR} RC_PARAMS=seed=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
