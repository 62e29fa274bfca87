#include "session/spool.h"

#include "base/error.h"
#include "base/limits.h"

namespace referee {

void Spool::append(std::string_view text) {
    constexpr std::size_t most_in_memory = std::size_t{8} << 20U;
    latest_ += text;
    if (latest_.size() < most_in_memory) return;
    if (ends_.back() + latest_.size() > limits::output_bytes)
        throw LimitError(
            fmt::format("the script's output is beyond the limit of {} MB", limits::output_bytes >> 20U));
    try {
        if (!file_) file_ = disk_.scratch_beside(path_);
        disk_.write(file_, ends_.back(), latest_);
    } catch (const std::system_error& failure) {
        fail(Exit::storage, "cannot hold the script's long output beside {}: {}; nothing was changed", path_,
             failure.code().message());
    }
    ends_.push_back(ends_.back() + latest_.size());
    latest_.clear();
}

void Spool::pour(FunctionRef<void(std::string_view)> take) const {
    for (std::size_t i = 1; i < ends_.size(); ++i) take(file_.read(ends_[i - 1], ends_[i] - ends_[i - 1]));
    take(latest_);
}

}  // namespace referee
