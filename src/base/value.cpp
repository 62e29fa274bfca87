#include "base/value.h"

#include <cmath>
#include <map>
#include <mutex>

#include "base/strings.h"

namespace referee {

Value::Value(double number) : held_(number) {
    constexpr double exact_integers = 9e15;
    if (std::abs(number) < exact_integers && std::floor(number) == number) {
        held_ = static_cast<std::int64_t>(number);
    }
}

Value Value::list(const std::vector<Value>& items) {
    std::string key;
    for (const Value& item : items) {
        const std::string text = item.text();
        key += fmt::format("{}:{}:{}", item.held_.index(), text.size(), text);
    }
    static std::mutex mutex;
    static auto& pool = *new std::map<std::string, std::vector<Value>>;
    const std::scoped_lock lock(mutex);
    Value value;
    value.held_ = &pool.try_emplace(std::move(key), items).first->second;
    return value;
}

Value Value::list(const std::vector<std::string>& texts) {
    std::vector<Value> items;
    items.reserve(texts.size());
    for (const std::string& text : texts) items.push_back(of(text));
    return list(items);
}

std::vector<Value> Value::items() const {
    if (is_list()) return *get<List>();
    if (is_none()) return {};
    return {*this};
}

std::string Value::text() const {
    if (is_flag()) return flag() ? "true" : "false";
    if (is_integer()) return std::to_string(integer());
    if (is_number()) return fmt::format("{}", number());
    if (is_list()) return join(each(items(), &Value::text), ",");
    return symbol().str();
}

}  // namespace referee
