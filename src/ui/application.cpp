#include "ui/application.h"

#include "model/base/text.h"
#include "model/system/os.h"
#include "ui/common/theme.h"
#include "ui/export/bundled_fonts.h"
#include "ui/shell/window_keeper.h"

#include <QApplication>

#include <iostream>

namespace cloudloom {

int runWindow(int& argc, char** argv)
{
    // Without a display, Qt would abort.
    if (!os::hasDisplay()) {
        std::cerr
            << Text::tr("There is no display for the window. \"cloudloom --help\" lists what works without one.").str()
            << '\n';
        return 1;
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("cloudloom");
    QApplication::setApplicationName("cloudloom");
    QApplication::setDesktopFileName("cloudloom");
    addBundledFonts();
    Theme::instance();
    const WindowKeeper keeper;
    if (QApplication::arguments().size() > 1)
        emit keeper.window().fileRequested(QApplication::arguments().at(1));
    return QApplication::exec();
}

} // namespace cloudloom
