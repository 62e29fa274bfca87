#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace referee {

template <class Signature>
class FunctionRef;

// A callable borrowed for the length of a call (C++26's std::function_ref). Unlike std::function it never
// allocates, which matters inside a rule that runs once for each of many thousand outcomes.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
public:
    template <class Callable>
        requires(std::is_class_v<Callable> && !std::same_as<Callable, FunctionRef> &&
                 std::is_invocable_r_v<Result, const Callable&, Args...>)
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Args... args) -> Result {
              return (*static_cast<const Callable*>(target))(std::forward<Args>(args)...);
          }) {}

    FunctionRef(Result (*function)(Args...)) : function_(function) {}

    Result operator()(Args... args) const {
        return function_ != nullptr ? function_(std::forward<Args>(args)...)
                                    : call_(callable_, std::forward<Args>(args)...);
    }

private:
    const void* callable_ = nullptr;
    Result (*call_)(const void*, Args...) = nullptr;
    Result (*function_)(Args...) = nullptr;
};

}  // namespace referee
