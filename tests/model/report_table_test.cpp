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

private slots:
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
        VERIFY_CONTAINS(text, R"(a\_b \& 50\% & 1235 \\)");
        VERIFY_CONTAINS(text, R"(=1+1 & \textbf{0.1235}\rlap{\textsuperscript{{*}}} \\)");
        VERIFY_CONTAINS(
            text, R"({[}x{]} \textbackslash{}input\{y\}\textbar{}\textless{}b\textgreater{}, "z" & 2 $\pm$ 1 \\)");
    }

    void markdownKeepsItsColumns()
    {
        const QString text = QString::fromStdString(markdownText(awkward()));
        VERIFY_CONTAINS(text,
                        "| Name | Mean |\n| :-- | --: |\n| a\\_b &amp; 50% | 1235 |\n| =1+1 | **0.1235** \\* |\n");
        VERIFY_CONTAINS(text, R"(| \[x\] \\input{y}\|&lt;b&gt;, "z" | 2 ± 1 |)");
    }

    void anUnknownEndingIsRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { writeTable({}, "table.xlsx"); }), ".tex");
    }
};

CLOUDLOOM_TEST(ReportTableTest)
#include "report_table_test.moc"
