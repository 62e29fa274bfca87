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

// Never destroyed: symbols in other static objects point into it.
SymbolPool& symbol_pool() {
    static SymbolPool& pool = *new SymbolPool;
    return pool;
}

}  // namespace

Symbol::Symbol(std::string_view text) {
    if (text.empty()) return;
    SymbolPool& pool = symbol_pool();
    const std::scoped_lock lock(pool.mutex);
    const auto found = pool.texts.find(text);
    text_ = found != pool.texts.end() ? &*found : &*pool.texts.emplace(text).first;
}

Symbol Symbol::find(std::string_view text) {
    SymbolPool& pool = symbol_pool();
    const std::scoped_lock lock(pool.mutex);
    const auto found = pool.texts.find(text);
    Symbol symbol;
    if (found != pool.texts.end()) symbol.text_ = &*found;
    return symbol;
}

}  // namespace referee
