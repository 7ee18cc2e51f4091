#include "model/base/label.h"

#include <mutex>
#include <unordered_set>

namespace cloudloom {

Label::Label(std::string_view text)
{
    if (text.empty())
        return;
    static std::mutex mutex;
    static std::unordered_set<std::string> pool;
    const std::scoped_lock lock(mutex);
    m_text = &*pool.insert(std::string(text)).first;
}

const std::string& Label::str() const
{
    static const std::string none;
    return m_text ? *m_text : none;
}

} // namespace cloudloom
