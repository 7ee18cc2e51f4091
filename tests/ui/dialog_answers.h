#pragma once

#include <QtWidgets>

#include <functional>

namespace cloudloom::test {

/// Answers the next modal dialog, for which the caller then waits.
template <class Dialog>
void answerNext(const std::function<void(Dialog&)>& answer)
{
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            answer(*dialog);
        }
    });
    poll->start(10);
}

inline void answerPrompt(QMessageBox::StandardButton button)
{
    answerNext<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

/// The whole path at once: key by key, a dialog that has no focus yet would select each folder on the way.
inline void answerPath(const QString& path)
{
    answerNext<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

} // namespace cloudloom::test
