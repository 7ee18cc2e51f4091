#include "ui/editor_fixture.h"

namespace cloudloom::test {
namespace {

void holdMouse(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint place : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &move);
    }
    widget->window()->grab();
}

} // namespace

EditorFixture::EditorFixture(const QString& workspace, const std::string& members)
{
    if (!members.empty())
        open(members);
    showWorkspace(workspace);
}

void EditorFixture::showWorkspace(const QString& name)
{
    find<QAction>(name + "Mode")->trigger();
    // Without a window manager, nothing gives the focus back after a popup.
    window().activateWindow();
    QCoreApplication::processEvents();
    QTRY_VERIFY(QApplication::focusWidget());
}

void EditorFixture::showTab(const QString& title)
{
    auto* tabs = window().workspace()->findChild<QTabBar*>();
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title)
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
    }
    QCOMPARE(tabs->tabText(tabs->currentIndex()), title);
}

const Shape& EditorFixture::shape(const QString& title)
{
    const std::vector<Shape>& shapes = canvas()->diagram().shapes;
    const auto found = std::ranges::find(shapes, title, &Shape::title);
    if (found == shapes.end())
        qFatal("The canvas shows no %s", qPrintable(title));
    return *found;
}

QPoint EditorFixture::at(const QString& title)
{
    const Shape& found = shape(title);
    return canvas()
        ->toPixels({found.rect.center().x(), found.rect.top() + (found.form == Shape::Card ? 32 : 16)})
        .toPoint();
}

QPoint EditorFixture::portOf(const QString& title)
{
    return canvas()->toPixels(shape(title).port()).toPoint();
}

void EditorFixture::clickAt(QPoint pixel, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(canvas(), Qt::LeftButton, modifiers, pixel);
}

void EditorFixture::doubleClickAt(QPoint pixel)
{
    clickAt(pixel);
    QTest::mouseDClick(canvas(), Qt::LeftButton, {}, pixel);
    QTest::mouseRelease(canvas(), Qt::LeftButton, {}, pixel);
}

void EditorFixture::hold(QPoint from, QPoint to)
{
    holdMouse(canvas(), from, to);
}

void EditorFixture::drag(QPoint from, QPoint to)
{
    hold(from, to);
    QTest::mouseRelease(canvas(), Qt::LeftButton, {}, to);
}

void EditorFixture::dragTile(const QString& part, QPoint to)
{
    QWidget* tile = find(part + "Tile");
    const QPoint end = tile->mapFromGlobal(canvas()->mapToGlobal(to));
    holdMouse(tile, tile->rect().center(), end);
    QTest::mouseRelease(tile, Qt::LeftButton, {}, end);
}

void EditorFixture::press(QKeyCombination keys)
{
    QVERIFY(QApplication::focusWidget());
    QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
    QCoreApplication::processEvents();
}

void EditorFixture::enter(const QString& text)
{
    QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

QString EditorFixture::takeMessage()
{
    QCoreApplication::processEvents();
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box)
        return "(there was no message)";
    const QString text = box->text();
    box->close();
    window().activateWindow();
    return QTest::qWaitForWindowActive(&window()) ? text : "(the window stayed inactive)";
}

} // namespace cloudloom::test
