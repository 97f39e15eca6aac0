#include "base/output_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <system_error>
#include <utility>

namespace takin {
namespace {

namespace fs = std::filesystem;

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    check(count >= 0);
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

void write_file(const fs::path& path, int flags, std::string_view text) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | flags, 0666);
  check(descriptor >= 0);
  try {
    write_all(descriptor, text);
  } catch (const std::system_error&) {
    ::close(descriptor);
    throw;
  }
  check(::close(descriptor) == 0);
}

// Renaming over /dev/stdout would miss the descriptor that the caller redirected, even if that is a file.
bool is_stream(const fs::path& path) {
  const std::string& name = path.native();
  return name == "/dev/stdout" || name == "/dev/stderr" || name.starts_with("/dev/fd/") ||
         name.starts_with("/proc/self/fd/") || (fs::exists(path) && !fs::is_regular_file(path));
}

// A complete file beside its destination, which is removed unless it is put in place.
class PendingFile {
 public:
  PendingFile(const OutputFile& file, std::size_t number) : file_(&file), destination_(file.path) {
    // The link's target may not exist yet. `is_stream` has already failed on a cycle.
    while (fs::is_symlink(destination_))
      destination_ = destination_.parent_path() / fs::read_symlink(destination_);
    aside_ = destination_.parent_path() / fmt::format(".takin-{}-{}", ::getpid(), number);
  }
  PendingFile(PendingFile&& other) noexcept
      : file_(other.file_),
        destination_(std::move(other.destination_)),
        aside_(std::exchange(other.aside_, {})) {}
  ~PendingFile() { ::unlink(aside_.c_str()); }

  const OutputFile& file() const { return *file_; }

  void write() const {
    write_file(aside_, O_CREAT | O_EXCL, file_->text);
    if (fs::exists(destination_)) fs::permissions(aside_, fs::status(destination_).permissions());
  }

  void put_in_place() const { fs::rename(aside_, destination_); }

 private:
  const OutputFile* file_;
  fs::path destination_;
  fs::path aside_;
};

}  // namespace

bool write_output_files(const std::vector<OutputFile>& files, Diagnostics& diagnostics) {
  // A size limit or a closed pipe is then an error to report, and the files aside are cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);

  std::vector<PendingFile> pending;
  const OutputFile* current = nullptr;
  try {
    for (const OutputFile& file : files) {
      current = &file;
      if (file.path.empty()) {
        write_all(STDOUT_FILENO, file.text);
      } else if (is_stream(file.path)) {
        write_file(file.path, O_APPEND, file.text);
      } else {
        pending.emplace_back(file, pending.size()).write();
      }
    }
    for (const PendingFile& complete : pending) {
      current = &complete.file();
      complete.put_in_place();
    }
  } catch (const std::system_error& failure) {
    const std::string name = current->path.empty() ? "standard output" : current->path;
    diagnostics.error({}, fmt::format("{}: cannot write: {}", name, failure.code().message()));
    return false;
  }
  return true;
}

}  // namespace takin
