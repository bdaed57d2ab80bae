gridfront_add_library(formats)
target_link_libraries(gridfront_formats PUBLIC gridfront::kernels)
