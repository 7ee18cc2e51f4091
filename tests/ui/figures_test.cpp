#include "ui/charts/series_chart.h"
#include "ui/common/theme.h"
#include "ui/editor_fixture.h"
#include "ui/export/export_dialog.h"
#include "ui/export/geometry.h"
#include "ui/export/recorder.h"
#include "ui/gantt/gantt_chart.h"

#include "engine/base/random.h"

using namespace cloudloom;
using namespace cloudloom::test;

class FiguresTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTyped =
        "'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'type': 'first', 'count': 3, 'length': 9000}, "
        "{'id': 'y', 'type': 'second', 'count': 3, 'length': 7000}]";

    static QStringList textsOf(const Drawing& drawing)
    {
        QStringList texts;
        for (const auto& mark : drawing.marks) {
            if (const auto* label = std::get_if<Drawing::Label>(&mark))
                texts << label->text;
        }
        return texts;
    }

    static Drawing recorded(Tone tone, const std::function<void(QPainter&)>& paint)
    {
        Drawing drawing{{100, 100}, {25.4, 25.4}};
        Recorder recorder(drawing, tone);
        QPainter painter(&recorder);
        paint(painter);
        painter.end();
        return drawing;
    }

private slots:
    void cleanup() { Theme::instance().setMode(Theme::System); }

    void nothingSpillsPastTheClip()
    {
        const Drawing drawing = recorded(Tone::Colour, [](QPainter& painter) {
            painter.setClipRect(30, 30, 40, 40);
            painter.setBrush(QBrush(Qt::red, Qt::BDiagPattern));
            painter.drawEllipse(QPointF(30, 50), 25, 45);
            painter.drawLine(-500, 0, 600, 100);
            painter.fillRect(60, 60, 900, 900, Qt::blue);
            painter.drawText(2, 20, "outside");
            QImage bitmap(100, 10, QImage::Format_RGB32);
            bitmap.fill(Qt::green);
            painter.drawImage(0, 32, bitmap);
        });
        const QImage image = imageOf(drawing, 100);
        QRect inked;
        for (int pixel = 0; pixel < 100 * 100; ++pixel) {
            if (image.pixel(pixel % 100, pixel / 100) != qRgb(255, 255, 255))
                inked |= QRect(pixel % 100, pixel / 100, 1, 1);
        }
        QVERIFY2(QRect(29, 29, 42, 42).contains(inked) && inked.contains(QRect(30, 31, 40, 39)),
                 qPrintable(QDebug::toString(inked)));
        QCOMPARE(image.pixelColor(65, 65), QColor(Qt::blue));
        QCOMPARE(image.pixelColor(65, 35), QColor(Qt::green));
    }

    void tilesGiveTheImageBack()
    {
        Random random(3, Random::Stream::Search);
        QImage image(40, 30, QImage::Format_ARGB32);
        image.fill(0);
        QPainter painter(&image);
        for (int round = 0; round < 60; ++round)
            painter.fillRect(random.below(40), random.below(30), random.below(9), random.below(9),
                             categoryColour(random.below(3)));
        painter.end();
        QImage again(image.size(), image.format());
        again.fill(0);
        for (const auto& [colour, tiles] : tilesOf(image))
            QPainter(&again).fillPath(tiles, QColor(colour));
        QCOMPARE(again, image);
    }

    void inGreyscaleNoTwoCategoriesLookAlike()
    {
        QList<QImage> fills;
        QList<QImage> lines;
        for (int index = 0; index < kCategoryColours; ++index) {
            const QImage fill =
                imageOf(recorded(Tone::Greyscale,
                                 [&](QPainter& painter) { painter.fillRect(10, 10, 60, 30, categoryColour(index)); }),
                        200);
            const QImage line = imageOf(recorded(Tone::Greyscale,
                                                 [&](QPainter& painter) {
                                                     painter.setPen(QPen(categoryColour(index), 2));
                                                     painter.drawLine(0, 50, 100, 50);
                                                 }),
                                        200);
            QVERIFY(fill.allGray() && line.allGray());
            QVERIFY(!fills.contains(fill) && !lines.contains(line));
            fills << fill;
            lines << line;
        }
    }

    void aFigureIsLightAndLeavesItsChartAsItWas()
    {
        WindowFixture app;
        Theme::instance().setMode(Theme::Dark);
        app.open(kTyped);
        app.run("fifo");
        FigureStyle style;
        style.apply({{"x-label", std::string("Tempo")}, {"legend", false}});
        for (Chart* chart : std::initializer_list<Chart*>{app.find<GanttChart>(), app.find<SeriesChart>("finished")}) {
            chart->replot();
            const QImage before = chart->grab().toImage();
            const Drawing drawing = drawFigure(*chart, style);
            QCOMPARE(imageOf(drawing, 100).pixelColor(1, 1), QColor(Qt::white));
            QVERIFY(textsOf(drawing).contains("Tempo") && !textsOf(drawing).contains("second"));
            chart->replot();
            QCOMPARE(chart->grab().toImage(), before);
        }
    }

    void exportsBothCanvases()
    {
        EditorFixture app("workload", "'datacenters': [{'id': 'lab', 'hosts': [{'id': 'rack'}, {'id': 'spare'}]}], "
                                      "'vms': [{'id': 'small'}], 'tasks': [{'id': 'a<b'}, {'id': 'join'}], "
                                      "'edges': [{'from': 'a<b', 'to': 'join', 'size': 25}]");
        Theme::instance().setMode(Theme::Dark);
        for (const auto& [workspace, texts] : {std::pair("workload", QStringList{">a&lt;b<", ">join<", ">25 MB<"}),
                                               {"infrastructure", QStringList{">lab<", ">spare<", ">small<"}}}) {
            const QTemporaryDir folder;
            app.showWorkspace(workspace);
            app.find<QAction>("exportFigure")->trigger();
            auto* dialog = app.find<ExportDialog>();
            app.choose("preset", "ieee-page");
            dialog->save(folder.filePath("f.svg"));
            QTRY_VERIFY(app.find<QLabel>("exportMessage")->text().startsWith("Saved"));
            Progress progress;
            const QString svg = qs(readInputFile(folder.filePath("f.svg").toStdString(), progress).text);
            for (const QString& text : texts)
                VERIFY_CONTAINS(svg, text);
            QVERIFY(!svg.contains("<image") && !svg.contains("Drop a VM") && !svg.contains(colours().surface.name()));
            app.type("width", "30");
            app.type("height", "20");
            QTRY_VERIFY(app.find<QLabel>("exportMessage")->text().contains("A larger figure"));
            delete dialog;
        }
    }

    void theDialogPreviewsSavesAndCopies()
    {
        WindowFixture app;
        app.open(kTyped);
        app.run("fifo");
        app.find<QAction>("exportFigure")->trigger();
        QCOMPARE(app.find<QComboBox>("figure")->currentText(), "Gantt chart");
        QTRY_VERIFY(!app.find<QLabel>("preview")->pixmap().isNull());
        app.type("width", "3");
        QTRY_VERIFY(!app.find("saveFigure")->isEnabled());
        app.choose("preset", "slide");
        app.type("title", "Two VMs");
        app.type("legendName", "Renamed");
        const QTemporaryDir folder;
        app.find<ExportDialog>()->save(folder.filePath("f.svg"));
        QTRY_VERIFY(app.find<QLabel>("exportMessage")->text().startsWith("Saved"));
        Progress progress;
        const QString svg = qs(readInputFile(folder.filePath("f.svg").toStdString(), progress).text);
        for (const char* part : {"254mm", ">Two VMs<", ">Renamed<", ">second<"})
            VERIFY_CONTAINS(svg, part);
        QCOMPARE(app.find<GanttChart>()->legendNames().front(), "first");
        app.click("copyFigure");
        QTRY_COMPARE(QApplication::clipboard()->image().width(), 6000);
    }
};

CLOUDLOOM_TEST(FiguresTest)
#include "figures_test.moc"
