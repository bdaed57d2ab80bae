gridfront_add_tests(analysis gridfront::bench fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(analysis_tests gridfront)
