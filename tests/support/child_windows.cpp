#include "support/child.h"

#include "platform/api_windows.h"
#include "support/catch.h"

namespace referee::test {
namespace {

HANDLE as_handle(std::intptr_t process) {
    return reinterpret_cast<HANDLE>(process);  // NOLINT(performance-no-int-to-ptr): it was one
}

}  // namespace

Child::Child(const Sandbox& box, const Strings& words) {
    std::wstring line = widen(fmt::format(R"(referee "{}")", join(words, R"(" ")")));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    HANDLE nowhere = ::CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                   &inherited, OPEN_EXISTING, 0, nullptr);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = start.hStdOutput = start.hStdError = nowhere;
    PROCESS_INFORMATION started{};
    REQUIRE(::CreateProcessW(std::filesystem::absolute(as_path(REFEREE_BINARY)).c_str(), line.data(), nullptr,
                             nullptr, TRUE, DETACHED_PROCESS, nullptr, box.folder().c_str(), &start,
                             &started) != FALSE);
    ::CloseHandle(nowhere);
    ::CloseHandle(started.hThread);
    process_ = reinterpret_cast<std::intptr_t>(started.hProcess);
}

bool Child::has_ended() const {
    return ::WaitForSingleObject(as_handle(process_), 0) == WAIT_OBJECT_0;
}

void Child::kill() const {
    ::TerminateProcess(as_handle(process_), static_cast<UINT>(-1));
}

int Child::wait() const {
    DWORD code = 0;
    ::WaitForSingleObject(as_handle(process_), INFINITE);
    REQUIRE(::GetExitCodeProcess(as_handle(process_), &code) != FALSE);
    ::CloseHandle(as_handle(process_));
    return static_cast<int>(code);
}

}  // namespace referee::test
