#pragma once

#include <QEvent>
#include <QObject>
#include <QWidget>

#include <functional>

class QHelpEvent;
class QKeyEvent;

namespace cloudloom {

struct GlossaryTerm;

/// Adds the glossary's definition to the tooltip of any label, field, tab, heading or cell that names a term, in a
/// window and its dialogs. A tooltip cannot be clicked, so F1 opens the entry while it shows.
class TermTips : public QObject {
    Q_OBJECT

public:
    /// `open` takes a path in the manual.
    TermTips(QWidget& window, std::function<void(const QString&)> open);

    /// At the term of the control that has the keyboard, if it has one.
    void openGlossary();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool showTip(QWidget& widget, const QHelpEvent& help);
    bool takeKey(QKeyEvent& key);

    std::function<void(const QString&)> m_open;
    /// Of the last tooltip that named a term.
    const GlossaryTerm* m_term = nullptr;
    QString m_tip;
};

} // namespace cloudloom
