#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

/// Input past a limit must be refused by name. The caps end a program that would read on and on, and are far above what
/// a refusal takes.
class LimitsTest : public QObject {
    Q_OBJECT

    static constexpr int kPastTasks = 10'100'000;

    static QByteArray scenario(QByteArray members)
    {
        return members.prepend("{'format': 'cloudloom-scenario', 'version': 1, ").replace('\'', '"');
    }

    /// A small gzip file that holds the middle so many times, rounded down to 100,000.
    static QByteArray packed(const QByteArray& head, const QByteArray& middle, int times, const QByteArray& tail = "\n")
    {
        constexpr int inMember = 100'000;
        return gzipped(head) + gzipped(middle.repeated(inMember)).repeated(times / inMember) + gzipped(tail);
    }

    /// Each entity stands for ten of the one before.
    static QByteArray nestedEntities(const QByteArray& first, const QByteArray& more, const QByteArray& job)
    {
        QByteArray text = "<!DOCTYPE adag [<!ENTITY e0 '" + first + "'>";
        for (int level = 1; level <= 15; ++level) {
            text += "<!ENTITY e" + QByteArray::number(level) + " '" +
                    ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        }
        return text + more + "]><adag>" + job + "</adag>";
    }

    static void row(const char* name, const QByteArray& input, const char* message, const char* line = "inspect input")
    {
        QTest::newRow(name) << input << QString(message) << QByteArray(line);
    }

    static void addCounts()
    {
        row("a group of tasks", scenario("'tasks': [{'id': 'a', 'count': 1e7}, {'id': 'b'}]}"),
            "10000001 tasks are past the limit of 10000000");
        row("a group of VMs", scenario("'vms': [{'id': 'a', 'count': 1e5}, {'id': 'b'}]}"),
            "100001 VMs are past the limit of 100000");
        row("a group of hosts",
            scenario("'datacenters': [{'id': 'd', 'hosts': [{'id': 'a', 'count': 1e5}, {'id': 'b'}]}]}"),
            "100001 hosts are past the limit of 100000");
        row("edges between groups",
            scenario("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a', 'count': 1e5}, {'id': 'b', 'count': 1e5}], "
                     "'edges': [{'from': 'a', 'to': 'b'}]}"),
            "edges are past the limit of 50000000");
        row("listed tasks", packed(scenario("'tasks': ["), "{},", kPastTasks, "{}]}"), "tasks: the list is past");
        row("listed edges", packed(scenario("'edges': ["), "{},", 5 * kPastTasks, "{}]}"), "edges: the list is past");
        row("listed hosts", packed(scenario("'datacenters': [{'hosts': ["), "{},", 100'000, "{}]}]}"),
            "hosts: the list is past");
        row("WfFormat", packed(R"({"workflow": {"tasks": [)", "{},", kPastTasks, "{}]}}"), "jobs are past the limit");
        row("DAX", packed("<adag>", "<job id='a'/>", kPastTasks), "jobs are past the limit");
        row("a table", packed("length\n", "5\n", kPastTasks), "tasks are past the limit");
        QByteArray nodes;
        for (int node = 0; node < 8000; ++node)
            nodes += QByteArray::number(node) + ' ';
        row("DOT", "digraph { {" + nodes + "} -> {" + nodes + "} }", "edges are past the limit");
        row("Batsim", packed(R"({"nb_res": 1, "jobs": [)", "{},", kPastTasks, "{}]}"), "jobs are past the limit");
        row("STG", "10100000\n0 0 0\n", "past the limit of 10000000", "inspect input --format stg");
        row("a matrix", packed("10100000 1\n", "5\n", kPastTasks), "tasks are past the limit");
    }

    static void addProducts()
    {
        row("edges that would not fit",
            scenario("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a', 'count': 7000}, {'id': 'b', 'count': 7000}], "
                     "'edges': [{'from': 'a', 'to': 'b'}]}"),
            "49000000 edges are too many: about 1568 MB");
        const QByteArray square =
            scenario("'vms': [{'id': 'v', 'count': 9000}], 'tasks': [{'id': 't', 'count': 9000}]}");
        row("a table that would not fit", square, "about 1296 MB of memory", "run input --algorithm min-min");
    }

    static void addBombs()
    {
        row("gzip", packed("1", QByteArray(100, '\0'), 30'000'000), "past the limit of 2 GiB");
        row("a script in gzip", packed("--", QByteArray(100, '-'), 20'000'000), "past the limit of 1 MiB",
            "run jobs.txt --algorithm lua --set script=input");
        row("gzip in gzip", gzipped(packed("1", QByteArray(100, '\0'), 30'000'000)), "past the limit of 2 GiB");
        row("nested DOT", packed("digraph {", "{", 1'000'000), "past the limit of 64 levels");
        row("nested JSON", packed(scenario("'x': "), "[", 1'000'000), "past the limit of 64 levels");
        row("nested XML", packed("<adag>", "<a>", 1'000'000), "past the limit of 64 levels");
        row("loose JSON", packed(scenario("'x': ["), "0,", 40'000'000, "0]}"), "past the limit of 5000000");
        row("a wide row", packed("id,length\n", ",", 40'000'000), "cells of the row are past");
        row("entities", nestedEntities("ha", "", "<job id='&e15;'/>"), "no XML entities");
        const QByteArray silent = nestedEntities("", "<!ATTLIST job id CDATA '&e15;'>", "<job/>");
        row("entities that stand for nothing", silent, "no XML entities");
        row("the same in UTF-16", QStringEncoder(QStringEncoder::Utf16LE)(QString(silent)), "no XML entities");
        row("a long default",
            packed("<!DOCTYPE adag [<!ATTLIST job name CDATA '" + QByteArray(1 << 20, 'x') + "'>]><adag>",
                   "<job id='a'/>", 100'000, "</adag>"),
            "no XML attributes");
    }

private slots:
    void isRefusedUnderACap_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QByteArray>("line");
        addCounts();
        addBombs();
        if (capsApply())
            addProducts();
        row("the tasks of an experiment", "", "past the limit of 20000000 tasks",
            "compare ga-study --sweep tasks=8000000,9000000,10000000");
        row("a large number", scenario("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1.1e30}]}"),
            "past the limit of 1e+30");
        row("a low speed", scenario("'vms': [{'id': 'v', 'mips': 1e-31}], 'tasks': [{'id': 't'}]}"), "at least 1e-30");
    }

    void isRefusedUnderACap()
    {
        QFETCH(const QByteArray, input);
        QFETCH(const QString, message);
        QFETCH(const QByteArray, line);
        const Program program;
        program.write("input", input);
        program.write("jobs.txt", "5\n");
        const Exit exit = program.run(line.constData(), {.memoryBytes = 500 << 20, .processorSeconds = 60});
        VERIFY_CONTAINS(exit.errors, message);
        QCOMPARE(exit.status, 2);
    }
};

CLOUDLOOM_TEST(LimitsTest)
#include "limits_test.moc"
