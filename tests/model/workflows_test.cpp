#include "model/formats/exports.h"
#include "model/import_checks.h"

namespace cloudloom::test {

class WorkflowsTest : public QObject {
    Q_OBJECT

    /// Each use is such as "<f" or ">f", of 1 MB.
    static std::string job(const std::string& id, const Names& uses)
    {
        std::string text = "<job id='" + id + "' runtime='1'>";
        for (const std::string& use : uses)
            text +=
                "<uses size='1e6' name='" + use.substr(1) + (use[0] == '<' ? "' link='input'/>" : "' link='output'/>");
        return text + "</job>\n";
    }

    static std::string after(const std::string& parent, const std::string& child)
    {
        return "<child ref='" + child + "'><parent ref='" + parent + "'/></child>";
    }

    static std::string dax(const std::string& content) { return "<adag>" + content + "</adag>"; }

private slots:
    void theOnlyWriterOfAFileBecomesAParent()
    {
        const Import imported =
            importText(dax(job("c", {"<g", "<h", "<raw"}) + job("a", {">f"}) + job("b", {"<f", ">g", ">h"})));
        QCOMPARE(edgesOf(imported), "a>b:1 b>c:2");
        QCOMPARE(imported.scenario.tasks[0].details->input, 1.0);
        VERIFY_CONTAINS(warningsOf(imported), "none of its parents writes: 2.");
    }

    void aCycleThroughAFileIsRefused()
    {
        VERIFY_CONTAINS(importRefusal(dax(job("a", {"<f"}) + job("b", {">f"}) + after("a", "b"))),
                        "line 1: the task \"a\" reads the file \"f\", but must run before \"b\"");
    }

    void ofSeveralWritersOnlyAncestorsCount()
    {
        const std::string jobs = job("a", {">f"}) + job("b", {">f"}) + job("m", {}) + job("r", {"<f"});
        QCOMPARE(edgesOf(importText(dax(jobs + after("a", "m") + after("m", "r")))), "a>m:0 a>r:1 m>r:0");
        const Import unrelated = importText(dax(jobs));
        QCOMPARE(edgesOf(unrelated), "");
        QCOMPARE(unrelated.scenario.tasks[3].details->input, 1.0);
        VERIFY_CONTAINS(warningsOf(unrelated), "The first is \"f\", read by \"r\".");
    }

    void aFileChangedInPlaceMakesNoCycle()
    {
        QCOMPARE(edgesOf(importText(dax(job("a", {"<f", ">f"}) + job("b", {"<f", ">f"}) + after("a", "b")))), "a>b:1");
    }

    void daxTakesSizesAndTimesFromItsCatalogues()
    {
        const Import imported = importText(fuzzSeed("dax/implied.dax"));
        QCOMPARE(imported.scenario.tasks[0].length, 4000.0);
        QCOMPARE(edgesOf(imported), "a>b:8.5e-05 b>c:5e-06");
    }

    void oldWfFormatSaysItsUnitAndOffersTheOther()
    {
        const std::string text = R"({"workflow": {"tasks": [
            {"name": "a", "runtime": 1, "memory": 14800, "files": [{"name": "f", "path": "/x", "link": "output", "size": 2e6}]},
            {"name": "b", "runtime": 1, "parents": ["a"], "files": [{"name": "f", "link": "input", "sizeInBytes": 1}]}]}})";
        const Import bytes = importText(text);
        QCOMPARE(edgesOf(bytes), "a>b:2");
        QCOMPARE(bytes.scenario.tasks[0].details->ram, 14.8);
        VERIFY_CONTAINS(warningsOf(bytes), "read as bytes, which gives 2 MB");
        QCOMPARE(edgesOf(importText(text, {.sizesInKilobytes = true})), "a>b:2000");
    }

    void keepingTheFirstTasksCountsTheLostEdges()
    {
        VERIFY_CONTAINS(warningsOf(importText(fuzzSeed("stg/plain.stg"), {.limit = 2})), "3 of its 4 edges were lost");
    }

    void dotKeepsTheOrderOfTheFile()
    {
        const Import imported = importText(fuzzSeed("dot/sizes.dot"));
        QCOMPARE(jobsOf(imported), "a:2x1@0 b c:3x1@0 d:2x1@0 e:2x1@0");
        QCOMPARE(edgesOf(imported), "a>b c:5 a>d:5 d>e:0");
        QCOMPARE(jobsOf(importText("Building DAG of jobs...\ndigraph { 10 -> 9 -> é }")), "10:1x1@0 9:1x1@0 é:1x1@0");
    }

    void dotCountsARepeatedEdgeOnce()
    {
        QCOMPARE(edgesOf(importText("digraph { a -> b [size=1e6] a -> b [size=3e6] a -> b [size=-1] }")), "a>b:3");
    }

    void dotReadsRulesAndWeights()
    {
        QCOMPARE(importText("digraph { 0[label = \"sort\\nsample: A\"] }").scenario.tasks[0].type.str(), "sort");
        const Import weighted = importText("digraph { a [Weight=2] b [Weight=3] a -> b [Weight=4] }");
        QCOMPARE(jobsOf(weighted), "a:2x1@0 b:3x1@0");
        QCOMPARE(edgesOf(weighted), "a>b:500");
    }

    void dotGivesBackWhatWeExport()
    {
        const Scenario scenario{
            .tasks = {{.id = "z\"; &b\\n", .length = 1.5}, {.id = "a\nb", .count = 3, .length = 2e20}, {.id = " node"}},
            .edges = {{"z\"; &b\\n", "a\nb", 3.25}, {"a\nb", " node"}}};
        const Scenario back = importText(exporterFor("a.dot").write(scenario).text).scenario;
        QVERIFY(back.tasks == scenario.tasks);
        QVERIFY(back.edges == scenario.edges);
    }

    void dotIsRefusedWithItsLine()
    {
        VERIFY_CONTAINS(importRefusal("digraph {\n a -> b\n c -> ;\n d\n}\n"), "line 3: this is not valid DOT");
        VERIFY_CONTAINS(importRefusal("digraph {\n a -> b\n"), "line 2: this is not valid DOT");
        VERIFY_CONTAINS(importRefusal("digraph {\n a [size=\"2,5\"] }"), "line 2: the size or weight of \"a\"");
        VERIFY_CONTAINS(importRefusal("graph { a -- b }"), "no direction");
    }

    void stgReadsCostsInBothLayouts()
    {
        const Import imported = importText(fuzzSeed("stg/costs.stg"));
        QCOMPARE(jobsOf(imported), "1:4x1@0 2:6x1@0 3:2x1@0");
        QCOMPARE(edgesOf(imported), "1>2:375 1>3:625 2>3:125");
        QCOMPARE(expandedCount(imported.scenario.vms), 2);
    }

    void stgIsRefusedWhereItIsDamaged()
    {
        const std::string start = "4\n0 0 0\n1 4 1 0\n2 6 1 0\n";
        VERIFY_CONTAINS(importRefusal(start), "states 4 tasks, and the file holds 3");
        VERIFY_CONTAINS(importRefusal(start + "3 1 2 1\n"), "line 5: the task 3 should have 2 predecessors");
        VERIFY_CONTAINS(importRefusal(start + "3 1 1 9\n"), "line 5: there is no task \"9\"");
    }
};

CLOUDLOOM_TEST(WorkflowsTest)

} // namespace cloudloom::test

#include "workflows_test.moc"
