#include "ui/export/bundled_fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>

namespace cloudloom {

void addBundledFonts()
{
    for (const QFileInfo& font : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.absoluteFilePath());
}

} // namespace cloudloom
