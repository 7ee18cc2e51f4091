#include "model/system/language.h"
#include "ui/common/strings.h"
#include "ui/manual/glossary.h"
#include "ui/manual/manual_pages.h"
#include "ui/manual/manual_view.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class GlossaryTest : public QObject {
    Q_OBJECT

    static QString tipAt(QWidget* widget, QPoint point)
    {
        QToolTip::hideText();
        std::ignore = QTest::qWaitFor([] { return !QToolTip::isVisible(); });
        QHelpEvent help(QEvent::ToolTip, point, widget->mapToGlobal(point));
        QApplication::sendEvent(widget, &help);
        return QToolTip::isVisible() ? QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText() : QString();
    }

    static QString entryShownBy(const QWidget& owner)
    {
        const auto* view = owner.findChild<ManualView*>();
        return view && view->isVisible() ? view->address().fileName() + '#' + view->address().fragment() : QString();
    }

    /// Without a display, a tooltip or a list that has closed leaves no window active.
    static void activate(QWidget& window)
    {
        window.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &window);
    }

    static void showARun(WindowFixture& ui)
    {
        ui.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 2500}]");
        ui.run("ga");
    }

private slots:
    void everyTermHasItsEntryAndItsLabels()
    {
        QSet<QUrl> sections;
        for (const ManualPage& page : manualPages()) {
            for (const ManualSection& section : page)
                sections << section.address;
        }
        const QString catalogue = QString::fromUtf8(contentOf(CLOUDLOOM_SOURCE_DIR "/translations/vi.ts"));
        QVERIFY(glossary().size() > 70);
        QString previous;
        for (const GlossaryTerm& term : glossary()) {
            QVERIFY2(sections.contains(manualAddress(term.path)), qPrintable(term.name));
            QVERIFY2(previous.compare(term.name, Qt::CaseInsensitive) < 0, qPrintable(term.name));
            QVERIFY2(term.definition.endsWith('.') && !term.definition.contains(QRegularExpression("[*`[]")),
                     qPrintable(term.name));
            for (const QString& label : term.labels)
                QVERIFY2(catalogue.contains("<source>" + label + "</source>"), qPrintable(label));
            previous = term.name;
        }
    }

    void everyLabelLeadsToItsOwnTermInEveryLanguage()
    {
        for (const Language& language : languages()) {
            const Speaking speaking(language);
            for (const GlossaryTerm& term : glossary()) {
                for (const QString& label : term.labels) {
                    QVERIFY2(termLabelled(qs(translated(qUtf8Printable(label)))) == &term,
                             qPrintable(qs(language.id) + ": " + label));
                }
                QCOMPARE(qs(translated(qUtf8Printable(term.definition))) == term.definition, language.id == "en");
            }
        }
        QCOMPARE(termLabelled("&Makespan (s):"), termLabelled("Makespan"));
        QVERIFY(!termLabelled("") && !termLabelled("(s)") && !termLabelled("Makespan of t1"));
    }

    void aTooltipDefinesItsTermAndF1OpensTheEntry()
    {
        WindowFixture ui;
        showARun(ui);
        const QString field = tipAt(ui.find("evaluations"), {5, 5});
        VERIFY_CONTAINS(field, "The maximum number of plans");
        VERIFY_CONTAINS(field, termLabelled("Evaluation")->definition);
        auto* metrics = ui.find<QTableWidget>("metrics");
        VERIFY_CONTAINS(tipAt(metrics->viewport(), metrics->visualItemRect(metrics->item(0, 0)).center()),
                        "Makespan: The time from the start");
        QTest::keyClick(&ui.window(), Qt::Key_F1);
        QCOMPARE(entryShownBy(ui.window()), "glossary.md#makespan");
    }

    void withoutSuchATooltipF1OpensThePageOfTheWorkspace()
    {
        WindowFixture ui;
        showARun(ui);
        QVERIFY(!tipAt(ui.find("evaluations"), {5, 5}).isEmpty());
        QVERIFY(!tipAt(ui.find("algorithm"), {5, 5}).contains("F1"));
        activate(ui.window());
        QTest::keyClick(&ui.window(), Qt::Key_F1);
        QCOMPARE(entryShownBy(ui.window()), "window.md#running");
    }

    void shiftF1OpensTheTermThatHasTheKeyboard()
    {
        WindowFixture ui;
        showARun(ui);
        activate(ui.window());
        ui.find("deadline")->setFocus();
        QTest::keyClick(ui.find("deadline"), Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(entryShownBy(ui.window()), "glossary.md#deadline");
    }

    void theGlossaryOpensAboveAModalDialog()
    {
        WindowFixture ui;
        QDialog dialog(&ui.window());
        auto* line = new QLineEdit(&dialog);
        line->setAccessibleName("Seed");
        dialog.open();
        dialog.activateWindow();
        QTRY_VERIFY(line->hasFocus());
        QTest::keyClick(line, Qt::Key_F1, Qt::ShiftModifier);
        QCOMPARE(entryShownBy(dialog), "glossary.md#random-seed");
    }
};

CLOUDLOOM_TEST(GlossaryTest)
#include "glossary_test.moc"
