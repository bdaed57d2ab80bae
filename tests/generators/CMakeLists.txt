gridfront_add_tests(generators gridfront::generators)
