#include "ui/manual/manual_pages.h"
#include "ui/manual/manual_view.h"
#include "ui/manual/manual_window.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ManualTest : public QObject {
    Q_OBJECT

    static ManualView& pressF1(WindowFixture& ui)
    {
        QTest::keyClick(&ui.window(), Qt::Key_F1);
        auto* view = ui.find<ManualView>();
        std::ignore = QTest::qWaitForWindowActive(view->window());
        return *view;
    }

    static QString topLine(const ManualView& view) { return view.cursorForPosition({40, 8}).block().text(); }

    static void clickLink(ManualView& view, const QString& text)
    {
        QTextCursor link = view.document()->find(text);
        link.setPosition(link.selectionStart() + 2);
        view.setTextCursor(link);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(link).center());
    }

private slots:
    void holdsEveryPage()
    {
        // With the README and the changelog.
        QCOMPARE(manualPages().size(), QDir(CLOUDLOOM_SOURCE_DIR "/docs").entryList({"*.md"}).size() + 2);
        QCOMPARE(manualPages().front().front().title, "Cloudloom");
    }

    void everyLinkAndImageLeadsSomewhere()
    {
        QSet<QUrl> sections;
        for (const ManualPage& page : manualPages()) {
            for (const ManualSection& section : page)
                sections << section.address;
        }
        QStringList broken;
        int links = 0;
        for (const ManualPage& page : manualPages()) {
            QFile file(manualFile(page.front().address));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QTextDocument document;
            document.setMarkdown(file.readAll());
            for (const TextRun& run : runsOf(document)) {
                const bool image = run.format.isImageFormat();
                const QString link = image ? run.format.toImageFormat().name() : run.format.anchorHref();
                const QUrl target = page.front().address.resolved(link);
                if (link.isEmpty() || (!image && target.scheme() != "qrc"))
                    continue;
                ++links;
                const bool inRepository = QFile::exists(target.path().replace("/manual", CLOUDLOOM_SOURCE_DIR));
                if (image ? QImage(manualFile(target)).isNull()
                          : !(target.path().endsWith(".md") ? sections.contains(target) : inRepository))
                    broken << page.front().address.fileName() + ": " + link;
            }
        }
        QVERIFY(links > 40);
        QCOMPARE(broken.join(", "), "");
    }

    void opensAtTheWorkspaceAndFollowsLinks()
    {
        WindowFixture ui;
        ui.find<QAction>("experimentsMode")->trigger();
        ManualView& view = pressF1(ui);
        QCOMPARE(view.document()->firstBlock().text(), "Experiments");
        clickLink(view, "the folder for a paper");
        QCOMPARE(topLine(view), "The report");
        QCOMPARE(ui.find<QTreeWidget>("manualContents")->currentItem()->text(0), "The report");
        clickLink(view, "Clusters");
        QCOMPARE(view.document()->firstBlock().text(), "Clusters");
        ui.click("manual-back");
        QCOMPARE(view.source(), manualAddress("docs/experiments.md#the-report"));
        ui.clickRow("manualContents", 0);
        clickLink(view, "LICENSE.");
        VERIFY_CONTAINS(view.toPlainText(), "GNU GENERAL PUBLIC LICENSE");
    }

    void searchesAllPages()
    {
        WindowFixture ui;
        ManualView& view = pressF1(ui);
        const auto* list = ui.find<QTreeWidget>("manualContents");
        ui.type("manualSearch", "gnu  PARALLEL");
        QTest::keyClick(ui.find("manualSearch"), Qt::Key_Return);
        QCOMPARE(view.source(), manualAddress("docs/clusters.md#gnu-parallel"));
        QVERIFY(std::ranges::any_of(view.extraSelections(), [&](const QTextEdit::ExtraSelection& mark) {
            return mark.cursor.selectedText() == "GNU" && view.rect().contains(view.cursorRect(mark.cursor));
        }));
        ui.type("manualSearch", "gnu zzyzx");
        QVERIFY(list->topLevelItemCount() == 1 && list->topLevelItem(0)->isDisabled());
        ui.type("manualSearch", "");
        QCOMPARE(list->currentItem()->text(0), "GNU parallel");
        QVERIFY(view.extraSelections().isEmpty());
    }
};

CLOUDLOOM_TEST(ManualTest)
#include "manual_test.moc"
