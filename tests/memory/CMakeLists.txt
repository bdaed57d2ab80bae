if(NOT GRIDFRONT_SANITIZE)  # a sanitizer's shadow memory would count
  gridfront_add_tests(memory gridfront::formats gridfront::variants nlohmann_json::nlohmann_json)
  target_link_options(memory_tests PRIVATE LINKER:--wrap=malloc)  # for shortage_test.cpp
  set_property(TEST memory APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=passive)  # spinning crawls when busy
  add_dependencies(memory_tests gridfront)
endif()
