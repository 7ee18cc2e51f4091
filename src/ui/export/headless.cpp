#include "ui/export/headless.h"

#include "model/system/os.h"
#include "ui/export/bundled_fonts.h"

#include <QApplication>
#include <QLoggingCategory>

#include <array>

namespace cloudloom {

HeadlessApplication::HeadlessApplication(bool draws)
{
    static std::array<char, 10> name{"cloudloom"};
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    if (!draws) {
        m_application = std::make_unique<QCoreApplication>(count, arguments.data());
        return;
    }
    qputenv("QT_QPA_PLATFORM", os::headlessPlatform());
    // A desktop's theme would ask for its display.
    qputenv("QT_QPA_PLATFORMTHEME", "none");
    // Nor do its warnings about a missing desktop session matter here.
    QLoggingCategory::setFilterRules("default.warning=false");
    m_application = std::make_unique<QApplication>(count, arguments.data());
    addBundledFonts();
}

HeadlessApplication::~HeadlessApplication() = default;

} // namespace cloudloom
