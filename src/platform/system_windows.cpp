#include "platform/system.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "platform/api_windows.h"

// These need windows.h first.
#include <bcrypt.h>
#include <shellapi.h>

namespace referee {

// argv is ignored, since it has lost any character that the user's code page lacks.
Strings prepare_process(std::span<char*> /*argv*/) {
    int count = 0;
    wchar_t** words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    Strings arguments;
    for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
    ::LocalFree(static_cast<void*>(words));
    return arguments;
}

bool has_own_window() {
    std::array<DWORD, 2> sharing{};
    return ::GetConsoleProcessList(sharing.data(), sharing.size()) == 1;
}

std::string environment_variable(const char* name) {
    const std::wstring wide_name = widen(name);
    std::wstring value(::GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
    value.resize(
        ::GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return narrow(value);
}

std::string home_folder() {
    return environment_variable("USERPROFILE");
}

std::string settings_folder() {
    const std::string base = environment_variable("APPDATA");
    return base.empty() ? "" : base + "\\referee";
}

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    if (::BCryptGenRandom(nullptr, reinterpret_cast<UCHAR*>(&seed), sizeof seed,
                          BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
        bad_input("the system gave no random seed; give one with --seed");
    return seed;
}

int processor_count() {
    return std::max(1, static_cast<int>(::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)));
}

}  // namespace referee
