#pragma once

#include "ui/editors/canvas/canvas.h"
#include "ui/window_fixture.h"

namespace cloudloom::test {

/// The window with one of the editors' workspaces in front, and a mouse and keys for its canvas.
class EditorFixture : public WindowFixture {
public:
    /// `members` is as for open(). Empty starts from nothing.
    explicit EditorFixture(const QString& workspace, const std::string& members = {});

    const Scenario& scenario() { return *document().scenario(); }
    int steps() { return document().history().index(); }
    void showWorkspace(const QString& name);
    void showTab(const QString& title);

    Canvas* canvas() { return find<Canvas>(); }
    const Shape& shape(const QString& title);
    /// In the canvas's pixels. A container is held by its heading.
    QPoint at(const QString& title);
    QPoint portOf(const QString& title);

    void clickAt(QPoint pixel, Qt::KeyboardModifiers modifiers = {});
    void doubleClickAt(QPoint pixel);
    /// Presses and moves, without letting go.
    void hold(QPoint from, QPoint to);
    void drag(QPoint from, QPoint to);
    void dragTile(const QString& part, QPoint to);
    /// To the widget with the focus, by way of the shortcuts.
    void press(QKeyCombination keys);
    void enter(const QString& text);
    /// Closes the message box that is open, and gives its text.
    QString takeMessage();
};

} // namespace cloudloom::test
