#pragma once

#include "support/helpers.h"
#include "ui/shell/main_window.h"

#include <QtWidgets>

namespace cloudloom::test {

/// For scenarioOf(): five services on four hosts for eight steps, in which `consolidate` moves VMs and meets overload.
inline constexpr const char* kFewServices =
    "'datacenters': [{'id': 'east', 'hosts': [{'id': 'h', 'count': 4, 'cores': 2, 'mips': 1000, "
    "'watts': [900, 1100, 1200]}]}], "
    "'vms': [{'id': 'web', 'ram': 3000, 'load': [0.2, 0.3, 0.9, 0.9, 0.4, 0.2, 0.1, 0.1]}, "
    "{'id': 'mail', 'ram': 2000, 'load': [0.3, 0.3, 0.8, 0.7, 0.3, 0.3, 0.2]}, "
    "{'id': 'db', 'count': 3, 'ram': 4000, 'load': [0.2, 0.2, 0.6, 0.7, 0.5, 0.3, 0.2, 0.2]}]";

/// The whole window, shown at 1366 x 768, as a user meets it.
class WindowFixture {
public:
    /// A second fixture with `Home::Keep` is the program started again.
    enum class Home { Fresh, Keep };

    explicit WindowFixture(Home home = Home::Fresh);

    MainWindow& window() { return m_window; }
    Document& document() { return m_workbench.document; }
    ShownRun& shown() { return m_workbench.shownRun; }
    Playback& playback() { return m_workbench.playback; }

    /// A visible one if there is one. Ends the test program if there is none at all.
    template <class Part = QWidget>
    Part* find(const QString& name = {})
    {
        const QList<Part*> parts = m_window.findChildren<Part*>(name.isEmpty() ? QString() : name);
        if (parts.isEmpty())
            qFatal("The window has no %s named %s", Part::staticMetaObject.className(), qPrintable(name));
        const auto seen =
            std::ranges::find_if(parts, [](const Part* part) { return part->property("visible").toBool(); });
        return seen == parts.end() ? parts.front() : *seen;
    }

    void click(const QString& name);
    /// Replaces the text of a line edit, key by key.
    void type(const QString& name, const QString& text);
    /// Opens a combo box, and clicks the item with this text or data.
    void choose(const QString& name, const QString& item);
    void clickRow(const QString& view, int row);
    /// Drops a file with this content on the window.
    void drop(const QString& fileName, const QByteArray& content);

    /// Puts the scenario in the document, as scenarioOf() reads it.
    void open(const std::string& members);
    /// Chooses the algorithm, presses Run, and waits until the result is stored. The pace is flat out.
    void run(const QString& algorithm);

private:
    struct CleanHome {
        explicit CleanHome(Home home);
    };

    CleanHome m_home;
    QTemporaryDir m_folder;
    Workbench m_workbench;
    MainWindow m_window{m_workbench};
};

void clickInMenu(QMenu* menu, QAction* action);

} // namespace cloudloom::test
