find_package(PNG REQUIRED)
find_package(hwy REQUIRED)

gridfront_add_tests(formats gridfront::formats PNG::PNG hwy::hwy)
