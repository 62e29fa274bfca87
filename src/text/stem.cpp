#include "text/stem.h"

#include <libstemmer.h>
#include <memory>
#include <new>

#include "base/per_thread.h"
#include "text/names.h"

namespace referee {

std::string stem(std::string_view word) {
    struct English {
        std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer{sb_stemmer_new("english", "UTF_8"),
                                                                   sb_stemmer_delete};
    };
    const auto& stemmer = per_thread<English>().stemmer;
    const sb_symbol* stemmed = sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                                               static_cast<int>(word.size()));
    if (stemmed == nullptr) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(stemmed),
            static_cast<std::size_t>(sb_stemmer_length(stemmer.get()))};
}

Strings words_in(std::string_view text) {
    Strings words = split_any(fold(text), "-.,;:()[]{}\"/?!=<>+*\n");
    for (std::string& word : words) {
        if (word.ends_with("'s")) word.resize(word.size() - 2);
        std::erase(word, '\'');
    }
    std::erase(words, "");
    return words;
}

}  // namespace referee
