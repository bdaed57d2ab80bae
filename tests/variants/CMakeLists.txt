if(GRIDFRONT_SANITIZE STREQUAL "thread")
  # Their grids are too small to be shared among threads, and they would double the time to build.
  set_source_files_properties(inputs_test.cpp properties_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
  gridfront_add_tests(variants gridfront::variants)
else()
  gridfront_add_tests(variants gridfront::variants gridfront::generators gridfront::formats)
endif()
# Eight threads that spin while they wait would crawl on a small or busy machine.
set_property(TEST variants APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=passive)
