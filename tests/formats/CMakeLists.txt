gridfront_add_tests(formats gridfront::formats PNG::PNG hwy::hwy)
