# Built with the rest, but run only by `ctest --preset large`.
add_executable(large_tests large_test.cpp)
gridfront_configure_target(large_tests)
target_compile_options(large_tests PRIVATE -O0)
target_include_directories(large_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(large_tests PRIVATE GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
add_test(NAME large COMMAND large_tests CONFIGURATIONS large)
set_tests_properties(large PROPERTIES LABELS large ENVIRONMENT GRIDFRONT_BINARY_DIR=${PROJECT_BINARY_DIR})
