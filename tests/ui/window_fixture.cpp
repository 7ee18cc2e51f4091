#include "ui/window_fixture.h"

#include "model/formats/output_file.h"
#include "ui/shell/assembly.h"

namespace cloudloom::test {

WindowFixture::CleanHome::CleanHome(Home home)
{
    if (home == Home::Keep)
        return;
    // The test program has pointed both at a temporary folder.
    QSettings().clear();
    QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/cloudloom").removeRecursively();
}

WindowFixture::WindowFixture(Home home) : m_home(home)
{
    assembleWindow(m_window);
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1366, 768);
    m_window.show();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
    QTest::keyClick(find("pace"), Qt::Key_End);
}

void WindowFixture::click(const QString& name)
{
    QWidget* widget = find(name);
    QVERIFY2(widget->isVisible() && widget->isEnabled(), qPrintable(name + " cannot be clicked"));
    QTest::mouseClick(widget, Qt::LeftButton);
}

void WindowFixture::type(const QString& name, const QString& text)
{
    auto* line = find<QLineEdit>(name);
    QVERIFY2(line->isVisible(), qPrintable(name + " is not shown"));
    line->setFocus();
    QTest::keySequence(line, QKeySequence::SelectAll);
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
}

void WindowFixture::choose(const QString& name, const QString& item)
{
    auto* box = find<QComboBox>(name);
    const int row = std::max(box->findText(item), box->findData(item));
    QVERIFY2(row >= 0, qPrintable(name + " has no " + item));
    QTest::mouseClick(box, Qt::LeftButton);
    // A list ignores a release that comes straight after the press that opened it, unless the mouse has moved.
    const QModelIndex index = box->model()->index(row, 0);
    box->view()->scrollTo(index);
    const QPoint place = box->view()->visualRect(index).center();
    QMouseEvent move(QEvent::MouseMove, place, box->view()->viewport()->mapToGlobal(place), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(box->view()->viewport(), &move);
    QTest::mouseClick(box->view()->viewport(), Qt::LeftButton, {}, place);
    box->hidePopup();
    QCoreApplication::processEvents();
}

void WindowFixture::clickRow(const QString& view, int row)
{
    auto* list = find<QAbstractItemView>(view);
    QTRY_VERIFY(list->model()->rowCount() > row);
    const QModelIndex index = list->model()->index(row, 0);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
}

void WindowFixture::drop(const QString& fileName, const QByteArray& content)
{
    writeFile(m_folder.filePath(fileName).toStdString(), content.toStdString());
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(m_folder.filePath(fileName))});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent dropped(QPointF(200, 200), Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &dropped);
}

void WindowFixture::open(const std::string& members)
{
    document().replace(std::make_shared<Scenario>(scenarioOf(members)));
    QTRY_VERIFY(document().checked());
}

void WindowFixture::run(const QString& algorithm)
{
    choose("algorithm", algorithm);
    click("run");
    QTRY_VERIFY_WITH_TIMEOUT(shown().result() && shown().result()->id > 0, 120'000);
    QCOMPARE(QString::fromStdString(shown().result()->settings.algorithm), algorithm);
    // Lets the charts lay themselves out.
    m_window.grab();
    QCoreApplication::processEvents();
}

void clickInMenu(QMenu* menu, QAction* action)
{
    // In Qt 6.8, a menu takes no click until the mouse has moved over it.
    const QPoint middle = menu->actionGeometry(action).center();
    for (int left = 8; left >= 0; --left) {
        const QPoint at = middle - QPoint(left, 0);
        QMouseEvent move(QEvent::MouseMove, at, menu->mapToGlobal(at), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(menu, &move);
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, middle);
}

} // namespace cloudloom::test
