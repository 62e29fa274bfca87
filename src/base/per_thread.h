#pragma once

#include <memory>

// In place of a thread_local object with a destructor. Under mingw-w64 that runs after the object's memory
// has been freed, so here each thread's objects are on the heap, and are destroyed while it still runs.
namespace referee {

// A thread that we start makes one of these first. Its end destroys that thread's objects.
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
