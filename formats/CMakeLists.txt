gridfront_add_library(formats)
gridfront_compile_folders_whole(gridfront_formats)
target_link_libraries(gridfront_formats PUBLIC gridfront::kernels PRIVATE GIF::GIF Iconv::Iconv PNG::PNG hwy::hwy)
