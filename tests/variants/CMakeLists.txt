gridfront_add_tests(variants gridfront::variants gridfront::generators gridfront::formats)
# Eight threads that spin while they wait would crawl on a small or busy machine.
set_property(TEST variants APPEND PROPERTY ENVIRONMENT OMP_WAIT_POLICY=passive)
