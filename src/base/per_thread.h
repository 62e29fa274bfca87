#pragma once

#include <memory>

// Replaces thread_local objects with destructors. Under mingw-w64 such a destructor runs after the object's
// memory is freed, so these objects are on the heap, and are destroyed while their thread still runs.
namespace referee {

// Each thread that we start makes a ThreadObjects first. Its destructor destroys that thread's objects.
class ThreadObjects {
public:
    ThreadObjects() = default;
    ~ThreadObjects();
    ThreadObjects(const ThreadObjects&) = delete;
    ThreadObjects& operator=(const ThreadObjects&) = delete;

    static void keep(std::shared_ptr<void> object);
};

// This thread's one object of a type, made when it is first asked for.
template <class T>
T& per_thread() {
    thread_local T* own = nullptr;
    if (own == nullptr) {
        auto made = std::make_shared<T>();
        own = made.get();
        ThreadObjects::keep(std::move(made));
    }
    return *own;
}

}  // namespace referee
