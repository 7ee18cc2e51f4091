#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

class ExportTest : public QObject {
    Q_OBJECT

    QString poppler(const QString& tool, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_program.path(""));
        process.start(tool, arguments);
        return process.waitForFinished() && process.exitCode() == 0 ? process.readAllStandardOutput() : "failed";
    }

    QByteArray contentOf(const QString& name) const
    {
        QFile file(m_program.path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    Program m_program;

private slots:
    void initTestCase()
    {
        m_program.write("s.cloudloom", R"({"format": "cloudloom-scenario", "version": 1, "client": {"upload": 5},
            "datacenters": [{"id": "dc", "hosts": [{"id": "h", "cores": 4, "idleWatts": 50, "busyWatts": 90}]}],
            "vms": [{"id": "a_b & 50%", "pricePerHour": 1, "bandwidth": 5}, {"id": "</text><b>", "pricePerHour": 2}],
            "tasks": [{"id": "=1+1", "type": "x", "length": 9000, "input": 9}, {"id": "t", "type": "y", "count": 3, "length": 7000}],
            "edges": [{"from": "=1+1", "to": "t", "size": 4}]})");
        m_program.write("many.cloudloom",
                        R"({"format": "cloudloom-scenario", "version": 1, "vms": [{"id": "v", "count": 40}],
            "tasks": [{"id": "t", "count": 200000, "length": 700}]})");
        for (const char* line :
             {"run s.cloudloom --algorithm ga --evaluations 400 --db db", "run many.cloudloom --algorithm fifo --db db",
              "compare s.cloudloom --algorithms heft,ga,nsga2 --seeds 3 --evaluations 200 --sweep vms=2,3 "
              "--sweep ga.population=10,20 --deadline 900 --db sweeps"})
            QCOMPARE(m_program.run(line).status, 0);
    }

    void aPdfIsVectorAndExactWithItsFonts_data()
    {
        QTest::addColumn<QString>("size");
        for (const char* chart :
             {"gantt", "convergence", "load", "cost", "utilisation", "queue", "power", "phases", "data"})
            QTest::addRow("1 --chart %s", chart) << "252 x 170 pts";
        QTest::newRow("1 --preset ieee-page --set greyscale=true") << "516 x 204 pts";
        QTest::newRow("1 --preset slide --set height=127") << "720 x 360 pts";
        QTest::newRow("1 --chart workflow --set height=60") << "252 x 170 pts";
        QTest::newRow("2 --colour-by task") << "252 x 170 pts";
    }

    void aPdfIsVectorAndExactWithItsFonts()
    {
        QFETCH(const QString, size);
        const Exit exit = m_program.run(qPrintable(QString("export %1 --db db -o f.pdf").arg(QTest::currentDataTag())));
        QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        VERIFY_CONTAINS(poppler("pdfinfo", {"f.pdf"}).simplified(), "Pages: 1 ");
        VERIFY_CONTAINS(poppler("pdfinfo", {"f.pdf"}), size);
        // Both lists have two lines of heading.
        QCOMPARE(poppler("pdfimages", {"-list", "f.pdf"}).count('\n'), 2);
        const QStringList fonts = poppler("pdffonts", {"f.pdf"}).split('\n', Qt::SkipEmptyParts).mid(2);
        QVERIFY(!fonts.isEmpty());
        for (const QString& font : fonts)
            QVERIFY2(font.contains(QRegularExpression("Liberation.* CID TrueType +Identity-H +yes")), qPrintable(font));
        QVERIFY(contentOf("f.pdf").size() < 300'000);
    }

    void theTextHasThePresetsSize()
    {
        m_program.run({"export", "1", "--db", "db", "--set", "title=Hello", "--set", "time-unit=min", "-o", "f.pdf"});
        const QString words = poppler("pdftotext", {"-bbox", "f.pdf", "-"});
        VERIFY_CONTAINS(words, ">(min)<");
        const auto box = QRegularExpression(R"re(xMin="(\S+)" \S+ xMax="(\S+)" \S+>Time<)re").match(words);
        // In Times, the four letters are 2.11 em wide, less any kerning.
        QVERIFY2(std::abs(box.captured(2).toDouble() - box.captured(1).toDouble() - 2.11 * 8) < 0.5,
                 qPrintable(box.captured()));
    }

    void aUsersTextStaysText()
    {
        m_program.run(
            {"export", "1", "--db", "db", "--preset", "ieee-page", "--set", "title=<script>&", "-o", "f.svg"});
        QXmlStreamReader svg(contentOf("f.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        for (const char* text : {"<script>&", "a_b & 50%", "</text><b>", "=1+1"})
            QVERIFY2(texts.contains(text), text);
        VERIFY_CONTAINS(contentOf("f.svg"), R"(width="182mm" height="72mm")");
        m_program.run("export 1 --db db -o f.csv");
        VERIFY_CONTAINS(contentOf("f.csv"), "\n'=1+1,x,");
        m_program.run("export 1 --db db --chart load -o f.tex");
        VERIFY_CONTAINS(contentOf("f.tex"), R"(a\_b \& 50\% & )");
    }

    void aPngHasItsResolution()
    {
        m_program.run("export 1 --db db --set dpi=300 -o f.png");
        // The header holds the width from byte 16. 88.9 mm are 3.5 inches.
        QCOMPARE(qFromBigEndian<quint32>(contentOf("f.png").mid(16, 4).rightJustified(4).constData()), 1050U);
    }

    void drawsAScenarioWithItsEdges()
    {
        for (const auto& [line, text] : {std::pair("export s.cloudloom --chart workflow -o d.svg", ">4 MB<"),
                                         {"export 1 --db db --chart platform -o d.svg", ">dc<"}}) {
            QCOMPARE(m_program.run(line).status, 0);
            VERIFY_CONTAINS(contentOf("d.svg"), text);
        }
    }

    void everyChartOfAnExperimentIsVector()
    {
        QCOMPARE(m_program.run("report sweeps -o all --preset acm").errors.count("figures/"), 0);
        const QString document = contentOf("all/report.tex");
        VERIFY_CONTAINS(document, "{acmart}");
        for (const char* name :
             {"value-box-panels", "value-heat-map-1-ga-on-s", "fronts-panels", "value-profile-1-all-scenarios",
              "success-1-all-scenarios", "value-sweep-1-s-over-vms"}) {
            const QString file = QString("figures/") + name;
            VERIFY_CONTAINS(document, "\\input{" + file + '}');
            VERIFY_CONTAINS(contentOf("all/" + file + ".tex"), QString("\\label{fig:%1}").arg(name));
            QCOMPARE(poppler("pdfimages", {"-list", "all/" + file + ".pdf"}).count('\n'), 2);
        }
    }

    void aReportLeavesOutASettingThatHidesAFigure()
    {
        const Exit exit = m_program.run("report sweeps -o far --formats svg --set y-range=9000:9900 --set title=Kept");
        QCOMPARE(exit.status, 0);
        VERIFY_CONTAINS(exit.errors, "median-convergence-panels: y-range: ");
        const QByteArray figure = contentOf("far/figures/median-convergence-panels.svg");
        QVERIFY(figure.contains(">Kept<") && !figure.contains(">9,000<"));
    }

    void aHeatMapHoldsTheMeans()
    {
        QCOMPARE(m_program.run("export 1 --db sweeps --chart heat-map -o h.csv").status, 0);
        const QList<QByteArray> row = contentOf("h.csv").split('\n').value(3).split(',');
        QCOMPARE(row.mid(0, 2).join(' '), "3 10");
        QCOMPARE(row[2].toDouble(),
                 m_program.run("stats sweeps --experiment 1 --json").at("scenarios.1.algorithms.1.mean").toDouble());
    }

    void settingsAreKeptOnlyOnRequest()
    {
        const auto hasTitle = [&](const char* file) { return contentOf(file).contains(">Tuned<"); };
        const QString line = "export 1 --db sweeps --chart bars --panel all -o k.svg";
        m_program.run((line + " --set title=Tuned").split(' '));
        QVERIFY(hasTitle("k.svg"));
        m_program.run(line.split(' '));
        QVERIFY(!hasTitle("k.svg"));
        m_program.run((line + " --set title=Tuned --set measures=value,cost --preset ieee-page --keep").split(' '));
        const QByteArray tuned = contentOf("k.svg");
        QCOMPARE(m_program.run("report sweeps -o kept --formats svg").status, 0);
        QCOMPARE(contentOf("kept/figures/value-bars-panels.svg"), tuned);
        QVERIFY(hasTitle("k.svg") && !hasTitle("kept/figures/value-box-panels.svg"));
        VERIFY_CONTAINS(tuned, ">(d) s (vms=3)<");
    }

    void whatCannotBeDrawnIsRefused_data()
    {
        QTest::addColumn<QString>("named");
        QTest::newRow("1 --chart pie -o x.pdf") << "convergence";
        QTest::newRow("1 --chart front -o x.pdf") << "Pareto";
        QTest::newRow("2 --chart power -o x.pdf") << "power model";
        QTest::newRow("1 --preset nature -o x.pdf") << "ieee-column";
        QTest::newRow("1 --set width=5000 -o x.pdf") << "width";
        QTest::newRow("1 --set font=Nonesuch -o x.pdf") << "Nonesuch";
        QTest::newRow("1 --solution 2 -o x.pdf") << "schedules";
        QTest::newRow("1 --set x-range=30 -o x.pdf") << "30:60";
        QTest::newRow("1 --set x-range=9000:9900 -o x.pdf") << "The axis runs from 0";
        QTest::newRow("1 --set x-scale=log -o x.pdf") << "cannot be logarithmic";
        QTest::newRow("1 --chart convergence --set y-scale=log --set y-range=0:9 -o x.pdf") << "above 0";
        QTest::newRow("1 --set relative-to=best -o x.pdf") << "relative-to";
        QTest::newRow("1 --keep -o x.pdf") << "experiment";
        QTest::newRow("1 -o x.eps") << ".svg";
        QTest::newRow("1 -o missing/x.pdf") << "missing/x.pdf";
    }

    void whatCannotBeDrawnIsRefused()
    {
        QFETCH(const QString, named);
        const Exit exit = m_program.run(qPrintable(QString("export --db db %1").arg(QTest::currentDataTag())));
        QCOMPARE(exit.status, 2);
        VERIFY_CONTAINS(exit.errors, named);
        QVERIFY(!QFile::exists(m_program.path("x.pdf")));
    }
};

CLOUDLOOM_TEST(ExportTest)
#include "export_test.moc"
