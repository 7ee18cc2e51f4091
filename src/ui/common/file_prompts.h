#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace cloudloom {

struct FilePrompt {
    QString title;
    QString folder;
    /// As QFileDialog takes them, parted by ";;".
    QString filters;
    /// Lets the user choose several files to open, each of which is then handed on.
    bool several = false;
};

/// Returns at once. `chosen` is called once the dialog has closed, so it may open another.
void askToOpen(QWidget* parent, const FilePrompt& prompt, const std::function<void(const QString&)>& chosen);

/// Suggests `name`, and adds `suffix` to a name that is typed without one. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const FilePrompt& prompt, const QString& name, const QString& suffix);

/// A user's title as the start of a file's name, on any system. `fallback` if nothing is left of it.
QString fileStemOf(const QString& title, const QString& fallback);

} // namespace cloudloom
