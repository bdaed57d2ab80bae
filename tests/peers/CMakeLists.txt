if(TARGET gridfront::peers)
  gridfront_add_tests(peers gridfront::peers gridfront::generators)
endif()
