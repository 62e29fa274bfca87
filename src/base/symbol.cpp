#include "base/symbol.h"

#include <mutex>
#include <unordered_set>

namespace referee {
namespace {

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

struct SymbolPool {
    std::mutex mutex;
    std::unordered_set<std::string, TextHash, std::equal_to<>> texts{1024};
};

}  // namespace

Symbol::Symbol(std::string_view text) {
    if (text.empty()) return;
    // Never destroyed: symbols in other static objects point into it.
    static SymbolPool& pool = *new SymbolPool;
    const std::scoped_lock lock(pool.mutex);
    const auto found = pool.texts.find(text);
    text_ = found != pool.texts.end() ? &*found : &*pool.texts.emplace(text).first;
}

}  // namespace referee
