#include "npy_io.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>

namespace gridfront::mpi {
namespace {

// Each rank opens the file for itself, so that one which fails leaves no other waiting in a collective call.
class File {
 public:
  File(const std::string& path, int mode) : writing_(mode != MPI_MODE_RDONLY) {
    check(MPI_File_open(MPI_COMM_SELF, path.c_str(), mode, MPI_INFO_NULL, &handle_));
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { MPI_File_close(&handle_); }

  std::int64_t size() const {
    MPI_Offset bytes = 0;
    check(MPI_File_get_size(handle_, &bytes));
    return bytes;
  }

  void read(std::int64_t offset, void* data, std::size_t bytes) const {
    transfer(MPI_File_read_at, offset, static_cast<char*>(data), bytes);
  }

  void write(std::int64_t offset, const void* data, std::size_t bytes) const {
    transfer(MPI_File_write_at, offset, static_cast<const char*>(data), bytes);
    check(MPI_File_sync(handle_));
  }

 private:
  template <class Call, class Byte>
  void transfer(const Call& call, std::int64_t offset, Byte* data, std::size_t bytes) const {
    in_pieces(bytes, [&](std::size_t done, int count) {
      MPI_Status status;
      check(call(handle_, offset + static_cast<MPI_Offset>(done), data + done, count, MPI_BYTE, &status));
      int moved = 0;
      MPI_Get_count(&status, MPI_BYTE, &moved);
      if (moved != count) fail(writing_ ? "the disk took only part of it" : "cannot be read to its end");
    });
  }

  void check(int code) const {
    if (code == MPI_SUCCESS) return;
    std::array<char, MPI_MAX_ERROR_STRING> text{};
    int length = 0;
    MPI_Error_string(code, text.data(), &length);
    fail(text.data());
  }

  [[noreturn]] void fail(const std::string& cause) const {
    if (writing_) throw EnvironmentError(cause);
    throw InputError(cause);
  }

  bool writing_;
  MPI_File handle_ = MPI_FILE_NULL;
};

template <class Work>
auto naming(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(file + ": " + error.what());
  } catch (const EnvironmentError& error) {
    throw EnvironmentError("cannot write " + file + ": " + error.what());
  }
}

// Reads consecutive values of the file, from value number `first`, a buffer at a time.
void read_cells(const File& file, const NpyHeader& header, const CellRule& rule, std::int64_t first,
                std::span<std::uint8_t> cells) {
  constexpr std::size_t kValuesPerRead = 1 << 18;
  std::vector<std::uint8_t> raw(std::min(kValuesPerRead, cells.size()) * header.type.bytes);
  for (std::size_t done = 0; done < cells.size(); done += kValuesPerRead) {
    const std::span<std::uint8_t> part = cells.subspan(done, std::min(kValuesPerRead, cells.size() - done));
    const std::int64_t value = first + static_cast<std::int64_t>(done);
    file.read(header.data_offset + value * header.type.bytes, raw.data(), part.size() * header.type.bytes);
    convert_npy_values(header, rule, value, raw.data(), part);
  }
}

}  // namespace

NpyHeader read_header(const std::string& file) {
  return naming(file, [&] {
    if (!std::filesystem::is_regular_file(file))
      throw InputError("there is no such file, or it is a folder or a pipe");
    const File in(file, MPI_MODE_RDONLY);
    std::string start(std::min<std::int64_t>(in.size(), kMaxNpyHeaderBytes), '\0');
    in.read(0, start.data(), start.size());
    if (!start.starts_with(kNpyMagic))
      throw InputError("not a .npy file, the only kind that ranks read in parts");
    const NpyHeader header = parse_npy_header(start);
    if (header.data_bytes() > static_cast<double>(in.size() - header.data_offset)) {
      throw InputError("the file is truncated: it holds fewer values than its header claims");
    }
    if (header.data_bytes() < static_cast<double>(in.size() - header.data_offset)) {
      throw InputError("more data follows the array that the header describes");
    }
    return header;
  });
}

Grid read_rows(const std::string& file, const NpyHeader& header, const CellRule& rule, Share rows) {
  return naming(file, [&] {
    const File in(file, MPI_MODE_RDONLY);
    Grid grid = Grid::for_overwrite({rows.end - rows.begin, header.shape.cols});
    if (!header.fortran_order) {
      read_cells(in, header, rule, rows.begin * grid.cols(), grid.cells());
      return grid;
    }
    std::vector<std::uint8_t> column(grid.rows());
    for (std::int64_t col = 0; col < grid.cols(); ++col) {
      read_cells(in, header, rule, col * header.shape.rows + rows.begin, column);
      for (std::int64_t row = 0; row < grid.rows(); ++row) grid(row, col) = column[row];
    }
    return grid;
  });
}

void write_field_rows(const Ranks& ranks, const std::string& file, Shape shape, std::int64_t first_row,
                      std::span<const std::int32_t> values) {
  int job = getpid();  // rank 0's, to keep two jobs' drafts apart
  MPI_Bcast(&job, 1, MPI_INT, 0, ranks.comm());
  const std::string target = std::filesystem::weakly_canonical(file);
  const std::string draft = target + ".partial-" + std::to_string(job);
  const std::string header = npy_field_header(shape);
  const auto step = [&](bool takes_part, const auto& work) {
    ranks.all_or_none([&] {
      if (takes_part) naming(file, work);
    });
  };
  try {
    step(ranks.rank() == 0,
         [&] { File(draft, MPI_MODE_WRONLY | MPI_MODE_CREATE).write(0, header.data(), header.size()); });
    step(!values.empty(), [&] {
      const std::int64_t offset =
          std::ssize(header) + first_row * shape.cols * std::int64_t{sizeof values[0]};
      File(draft, MPI_MODE_WRONLY).write(offset, values.data(), values.size_bytes());
    });
    step(ranks.rank() == 0, [&] { std::filesystem::rename(draft, target); });
  } catch (const std::exception&) {
    std::error_code ignored;
    if (ranks.rank() == 0) std::filesystem::remove(draft, ignored);
    throw;
  }
}

}  // namespace gridfront::mpi
