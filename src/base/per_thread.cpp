#include "base/per_thread.h"

#include <utility>
#include <vector>

namespace referee {
namespace {

thread_local std::vector<std::shared_ptr<void>>* thread_objects = nullptr;

}  // namespace

ThreadObjects::~ThreadObjects() {
    delete std::exchange(thread_objects, nullptr);
}

void ThreadObjects::keep(std::shared_ptr<void> object) {
    if (thread_objects == nullptr) thread_objects = new std::vector<std::shared_ptr<void>>;
    thread_objects->push_back(std::move(object));
}

}  // namespace referee
