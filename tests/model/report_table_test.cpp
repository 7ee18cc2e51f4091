#include "model/formats/latex.h"
#include "model/formats/report_table.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ReportTableTest : public QObject {
    Q_OBJECT

    static ReportTable awkward()
    {
        ReportTable table{"50% of #1",
                          {"Name", "Mean"},
                          {{"a_b & 50%", 1234.5678}, {"=1+1", 0.123456}, {"[x] \\input{y}|<b>,\n\"z\"", {2, "2 ± 1"}}},
                          "* p < 0.05"};
        table.rows[1][1].bold = true;
        table.rows[1][1].mark = "*";
        return table;
    }

    static QString shownColumn(const std::vector<ReportCell>& cells)
    {
        ReportTable table{.header = {"x"}};
        for (const ReportCell& cell : cells)
            table.rows.push_back({cell});
        Names shown;
        for (const ReportCell& cell : cells)
            shown.push_back(shownText(cell, columnDecimals(table).front()));
        return QString::fromStdString(join(shown, "; "));
    }

private slots:
    void aColumnHasOnePrecision()
    {
        QCOMPARE(shownColumn({45.3, 120.0, 21034.77}), "45.3; 120.0; 21034.8");
        QCOMPARE(shownColumn({0.5, 0.25, -0.125}), "0.5000; 0.2500; -0.1250");
        QCOMPARE(shownColumn({3.0, 40.0, {7.5, "own"}}), "3; 40; own");
        QCOMPARE(shownColumn({0.001, 50000.0, 0.0, 1e-13, qQNaN()}), "< 0.01; 50000.00; 0.00; 0.00; –");
        QCOMPARE(shownColumn({2.5e-9, 1.25e-8}), "2.5e-09; 1.25e-08");
        ReportCell mean(1234.56);
        mean.spread = 0.42;
        mean.remark = "(60%)";
        QCOMPARE(shownColumn({mean, 999.0}), "1234.6 ± 0.4 (60%); 999.0");

        ReportTable table{.header = {"a", "b"}, .rows = {{99.5, 100.5}}};
        VERIFY_CONTAINS(markdownText(table).c_str(), "| 99.50 | 100.5 |");
        table.likeColumns = true;
        VERIFY_CONTAINS(markdownText(table).c_str(), "| 99.5 | 100.5 |");
    }

    void everyPartOfATableHasALabel()
    {
        ReportTable table{.caption = "Cost: 50% {mean}", .header = {"Name"}};
        VERIFY_CONTAINS(latexText(table).c_str(), "}\n  \\label{tab:Cost-50-mean}");
        table.label = "value-means";
        table.rows.assign(90, {"row"});
        VERIFY_CONTAINS(latexText(table).c_str(), "\\label{tab:value-means}");
        VERIFY_CONTAINS(latexText(table).c_str(), "\\label{tab:value-means-2}");
    }

    void greekLettersBecomeCommands()
    {
        QCOMPARE(forLatex("(μ+λ)-ES β=2"), R"(($\mu$+$\lambda$)-ES $\beta$=2)");
        QCOMPARE(forLatex("Δά$ ≤ é"), R"($\Delta{}\acute{\alpha}$\$ $\le$ é)");
        for (char16_t code = u'Ά'; code <= u'ώ'; ++code) {
            const QString written = QString::fromStdString(forLatex(QString(QChar(code)).toStdString()));
            QVERIFY2(!QChar(code).isLetter() || written.toUtf8() == written.toLatin1(), qPrintable(written));
        }
    }

    void csvIsExactAndRunsNoFormula()
    {
        const QStringList lines = QString::fromStdString(csvText(awkward())).remove('\r').split('\n');
        QCOMPARE(lines, QStringList({"Name,Mean", "a_b & 50%,1234.5678", "'=1+1,0.123456", "\"[x] \\input{y}|<b>,",
                                     "\"\"z\"\"\",2", ""}));
    }

    void latexStaysOnThePage()
    {
        ReportTable table{.caption = "Means", .header = {"Name"}};
        for (int row = 0; row < 90; ++row)
            table.rows.push_back({"row" + std::to_string(row)});
        const QString tall = QString::fromStdString(latexText(table));
        QCOMPARE(tall.count("\\begin{table}"), 2);
        QCOMPARE(tall.count("    row"), 90);
        QVERIFY(tall.contains("Means (part 2 of 2)") && !tall.contains("resizebox"));
        table.rows = {{std::string(150, 'x')}};
        const QString wide = QString::fromStdString(latexText(table));
        QVERIFY(wide.contains("\\begin{table*}") && wide.contains("\\resizebox") && wide.contains("graphicx"));
        QCOMPARE(wide.count('{'), wide.count('}'));
    }

    void latexRunsNoCommand()
    {
        const QString text = QString::fromStdString(latexText(awkward()));
        VERIFY_CONTAINS(text, R"(\caption{50\% of \#1})");
        VERIFY_CONTAINS(text, R"(\begin{tabular}{lr})");
        VERIFY_CONTAINS(text, R"(a\_b \& 50\% & 1234.568 \\)");
        VERIFY_CONTAINS(text, R"(=1+1 & \textbf{0.123}\rlap{\textsuperscript{{*}}} \\)");
        VERIFY_CONTAINS(
            text, R"({[}x{]} \textbackslash{}input\{y\}\textbar{}\textless{}b\textgreater{}, "z" & 2 $\pm$ 1 \\)");
    }

    void markdownKeepsItsColumns()
    {
        const QString text = QString::fromStdString(markdownText(awkward()));
        VERIFY_CONTAINS(text,
                        "| Name | Mean |\n| :-- | --: |\n| a\\_b &amp; 50% | 1234.568 |\n| =1+1 | **0.123** \\* |\n");
        VERIFY_CONTAINS(text, R"(| \[x\] \\input{y}\|&lt;b&gt;, "z" | 2 ± 1 |)");
    }

    void anUnknownEndingIsRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { writeTable({}, "table.xlsx"); }), ".tex");
    }
};

CLOUDLOOM_TEST(ReportTableTest)
#include "report_table_test.moc"
