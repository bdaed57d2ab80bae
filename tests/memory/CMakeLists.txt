if(NOT GRIDFRONT_SANITIZE)  # a sanitizer's shadow memory would count
  gridfront_add_tests(memory gridfront::formats nlohmann_json::nlohmann_json)
  add_dependencies(memory_tests gridfront)
endif()
