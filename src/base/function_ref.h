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
        : target_{.object = &callable}, call_([](Target target, Args... args) -> Result {
              return (*static_cast<const Callable*>(target.object))(std::forward<Args>(args)...);
          }) {}

    FunctionRef(Result (*function)(Args...))
        : target_{.function = function}, call_([](Target target, Args... args) -> Result {
              return target.function(std::forward<Args>(args)...);
          }) {}

    Result operator()(Args... args) const { return call_(target_, std::forward<Args>(args)...); }

private:
    // Keeps a FunctionRef to two machine words, so that it is passed in registers.
    union Target {
        const void* object;
        Result (*function)(Args...);
    };
    Target target_;
    Result (*call_)(Target, Args...);
};

}  // namespace referee
