#include "engine/homework/mark_sheet.h"
#include "engine/homework/variation.h"
#include "engine/planning/hand_plan.h"
#include "model/formats/digest.h"
#include "model/formats/scenario_file.h"
#include "support/helpers.h"

#include <set>

using namespace cloudloom;
using namespace cloudloom::test;

class HomeworkTest : public QObject {
    Q_OBJECT

    /// On a and b, x takes 8 and 4 s, y 4 and 2 s, and z 2 and 1 s. The optimum is 5 s.
    static Scenario withQuestions(const std::string& questions, double variation = 0)
    {
        Scenario scenario = scenarioOf(
            "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 'z', 'length': 2000}, {'id': 'x', "
            "'length': 8000}, {'id': 'y', 'length': 4000}], 'lesson': {'secret': 'SESAME', 'questions': [" +
            questions + "]}");
        scenario.lesson->variation = variation;
        return scenario;
    }

    static Grade gradeOf(const std::string& question, const std::string& answer)
    {
        return Examiner(std::make_shared<Scenario>(withQuestions(question)), 0, 1, {}).grade(answer, {});
    }

    static std::vector<Student> classOf(int count)
    {
        std::string text = "id,name\n";
        for (int number = 1; number <= count; ++number)
            text += QString("s%1,Student %1\n").arg(number).toStdString();
        return readClassList(InputFile{"class", text}).students;
    }

    static Scenario shipped(const QString& id)
    {
        return importFile((CLOUDLOOM_SOURCE_DIR "/resources/assignments/" + id + ".cloudloom").toStdString()).scenario;
    }

    /// One question, on the makespan of heft.
    static Assignment simple()
    {
        return {withQuestions("{'question': 'q', 'algorithms': ['heft'], 'tolerance': 0}", 0.3), classOf(12)};
    }

    static Scenario solved(const Assignment& assignment, int student)
    {
        Scenario copy = assignment.copyFor(assignment.students()[student - 1], {});
        copy.lesson->questions[0].answer = exactText(metricOf(runOn(copy, {.algorithm = "heft"}), "makespan"));
        return copy;
    }

    static ReturnedFile fileOf(const std::string& path, const Scenario& scenario, int modified = 0)
    {
        ReturnedFile file = readReturnedFile(path, scenarioText(scenario));
        file.modified = modified;
        return file;
    }

    static Marks marksOf(const Assignment& assignment, std::vector<ReturnedFile> files)
    {
        Progress unwatched;
        return markHomework(assignment, {std::move(files)}, unwatched);
    }

    static QString told(const Marks& marks, int student)
    {
        const StudentMark& mark = marks.students[student - 1];
        return QString::fromStdString(
                   join({exactText(mark.points), statusKey(mark.status), join(mark.notes, " ")}, " "))
            .trimmed();
    }

private slots:
    void eachStudentGetsOtherLoadsOfTheSameShape()
    {
        const Scenario day = scenarioOf("'vms': [{'id': 'v', 'load': [0.2, 0.4, 0.9]}]");
        std::set<double> firsts;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const NumberList load = varied(day, 0.3, seed).vms[0].load;
            QVERIFY(load[0] >= 0.14 && load[0] <= 0.26 && std::abs(load[1] - 2 * load[0]) < 0.002 && load[2] <= 1);
            firsts.insert(load[0]);
        }
        QVERIFY(firsts.size() > 12);
    }

    void numbersChoicesAndRanksAreRightOrWrong()
    {
        const std::string number = "{'measure': 'rank', 'task': 'y'}";
        for (const char* right : {"3", " 3 s", "3,01", "3e0"})
            QCOMPARE(gradeOf(number, right).share, 1.0);
        for (const char* wrong : {"", "3.1", "nan", "inf", "3 4", "three"})
            QCOMPARE(gradeOf(number, wrong).share, 0.0);
        const std::string worded = "{'choices': ['p', 'q', 'r'], 'right': ['q', 'r']}";
        QCOMPARE(gradeOf(worded, "r").share, 1.0);
        QCOMPARE(gradeOf(worded, "p").share + gradeOf(worded, "q\nr").share, 0.0);
        const std::string tasks = "{'kind': 'rank', 'measure': 'rank'}";
        QCOMPARE(gradeOf(tasks, "x\ny\nz").share, 1.0);
        for (const char* wrong : {"x\nz\ny", "x\ny", "x\nx\nx", "x\ny\nz\nz"})
            QCOMPARE(gradeOf(tasks, wrong).share, 0.0);
        // HEFT and CPOP tie at 5 s, and MET takes 7 s.
        const std::string tied = "{'kind': 'rank', 'algorithms': ['met', 'heft', 'cpop']}";
        QCOMPARE(gradeOf(tied, "HEFT\nCPOP\nMinimum execution time").share +
                     gradeOf(tied, "CPOP\nHEFT\nMinimum execution time").share,
                 2.0);
        QCOMPARE(gradeOf("{'kind': 'rank', 'choices': ['one', 'two', 'four']}", "one\ntwo\nfour").share, 1.0);
    }

    void aPlanIsMarkedByItsDistanceFromTheOptimum()
    {
        const std::string question = "{'kind': 'plan', 'tolerance': 0, 'zeroAt': 0.8}";
        QCOMPARE(gradeOf(question, "a: y; b: x z").share, 1.0);
        QVERIFY(std::abs(gradeOf(question, "b: x y z").share - 0.5) < 1e-6);
        VERIFY_CONTAINS(gradeOf(question, "b: x y z").remark.c_str(), "40% above the optimum");
        for (const char* none : {"a: x y z", "b: z", "c: x y z", "b: x x y z"})
            QCOMPARE(gradeOf(question, none).share, 0.0);
        VERIFY_CONTAINS(gradeOf(question, "b: z").remark.c_str(), "2 tasks");
    }

    void aScriptIsMarkedOnUnseenInstancesWithinLimits()
    {
        const std::string question = "{'kind': 'script', 'algorithms': ['heft'], 'generator': 'bag', 'set': "
                                     "['tasks=6'], 'instances': 3";
        const std::string heft = contentOf(CLOUDLOOM_SOURCE_DIR "/resources/scripts/list_rule.lua").toStdString();
        QCOMPARE(gradeOf(question + '}', heft).share, 1.0);
        const auto refused = [&](const std::string& more, const std::string& script) {
            const Grade grade = gradeOf(question + more + '}', script);
            return grade.share == 0 ? QString::fromStdString(grade.remark) : QString("it got points");
        };
        VERIFY_CONTAINS(refused("", "return {2, 2, 1}"), "0 of the 3");
        VERIFY_CONTAINS(refused(", 'online': true", heft), "dispatcher");
        VERIFY_CONTAINS(refused(", 'seconds': 0.1", "while true do end"), "the rest were not tried");
        VERIFY_CONTAINS(refused(", 'seconds': 0.1", "function dispatch(e) wakeAt(e.now + 1) end"), "0 of the 3");
        VERIFY_CONTAINS(refused(", 'seconds': 60", "local t = {} for i = 1, 1e9 do t[i] = i end"), "256 MB");
        VERIFY_CONTAINS(refused("", "os.exit(0)"), "'os'");
        QVERIFY(refused("", "error(string.rep('x', 900))").size() < 400);
    }

    void aStudentsCopyHoldsNothingThatMarkingUses()
    {
        const Assignment assignment(
            withQuestions("{'question': 'q', 'measure': 'finish', 'task': 'x', 'algorithms': ['cpop'], 'hint': 'HINT', "
                          "'explanation': 'WHY', 'answer': '77', 'solved': true}, {'question': 'q', 'choices': ['p', "
                          "'q'], 'right': ['q']}, {'kind': 'script', 'question': 'q', 'generator': 'bag', 'set': "
                          "['tasks=5']}, {'kind': 'rank', 'question': 'q', 'choices': ['one', 'four']}",
                          0.3),
            classOf(1));
        const Scenario copy = assignment.copyFor(assignment.students()[0], {});
        const std::string text = scenarioText(copy);
        QVERIFY(scenarioFromText(text) == copy);
        for (const char* secret : {"SESAME", "finish", "cpop", "HINT", "WHY", "\"answer\"", "solved", "right", "bag",
                                   "tasks=5", "variation"})
            QVERIFY2(text.find(secret) == std::string::npos, secret);
        QCOMPARE(copy.lesson->questions[3].choices, Names({"four", "one"}));
        VERIFY_CONTAINS(refusalOf([&] { Assignment(copy, {}); }), "student's copy");
    }

    void instancesDifferAndStayTheSame()
    {
        const Assignment assignment(shipped("heft"), classOf(60));
        std::set<std::string> digests;
        for (const Student& student : assignment.students()) {
            const auto instance = assignment.instanceFor(student);
            digests.insert(modelDigest(*instance));
            const double size = instance->edges[0].size;
            QVERIFY(size == std::round(size) && std::abs(size - 12) <= 0.3 * 12);
        }
        QCOMPARE(digests.size(), 60);
        // Homework that was handed out by an earlier version is marked on these numbers.
        const auto first = simple().instanceFor({"s1"});
        QCOMPARE(exactText(first->tasks[0].length) + ' ' + exactText(first->tasks[1].length), "1453 7900");

        Scenario corrected = shipped("heft");
        corrected.lesson->questions[0].points = 9;
        QVERIFY(sameModel(*Assignment(corrected, {}).instanceFor({"s7"}), *assignment.instanceFor({"s7"})));
        corrected.lesson->secret = "other";
        QVERIFY(!sameModel(*Assignment(corrected, {}).instanceFor({"s7"}), *assignment.instanceFor({"s7"})));
    }

    void shippedAssignmentsCanBeSolved()
    {
        for (const char* id : {"heft", "list-scheduling", "backfilling"}) {
            const Assignment assignment(shipped(id), classOf(2));
            QCOMPARE(assignment.points(), 10.0);
            Scenario copy = assignment.copyFor(assignment.students()[0], {});
            double possible = 0;
            for (int index = 0; index < std::ssize(copy.lesson->questions); ++index) {
                Question& question = copy.lesson->questions[index];
                if (question.kind == QuestionKind::Script)
                    continue;
                possible += question.points;
                if (question.kind == QuestionKind::Plan) {
                    const Result best = runOn(copy, {.algorithm = "exact"});
                    question.answer = HandPlan(*best.problem, *best.answer()->schedule).text();
                    continue;
                }
                const AnswerKey key = assignment.examinerFor(assignment.students()[0], index, {}).key();
                Names order = key.choices;
                std::ranges::stable_sort(order, {}, [&](const std::string& item) {
                    return key.places.empty() ? 0
                                              : key.places[std::ranges::find(key.choices, item) - key.choices.begin()];
                });
                question.answer = question.kind == QuestionKind::Rank ? join(order, "\n")
                                  : key.choices.empty()               ? exactText(key.number)
                                                                      : key.choices[key.rightChoices[0]];
            }
            const Marks marks = marksOf(
                assignment, {fileOf("s1.cloudloom", copy), fileOf("s2.cloudloom", assignment.copyFor({"s2"}, {}))});
            QCOMPARE(marks.students[0].points, possible);
            QCOMPARE(told(marks, 2), "0 unanswered");
        }
    }

    void editingAFileGainsNothing()
    {
        const Assignment assignment = simple();
        Scenario easier = solved(assignment, 1);
        easier.tasks = {{.id = "x", .length = 2000}};
        easier.lesson->questions = {{.points = 100, .tolerance = 1, .answer = "1", .solved = true}};
        Scenario generous = solved(assignment, 2);
        generous.lesson->questions[0].points = 100;
        generous.lesson->questions.push_back(generous.lesson->questions[0]);
        Scenario borrowed = solved(assignment, 2);
        borrowed.lesson->student = "s3";
        Scenario impostor = assignment.copyFor({"s4"}, {});
        impostor.lesson->student = "s2";
        impostor.lesson->questions[0].answer = "0";
        const Marks marks = marksOf(assignment, {fileOf("s1.cloudloom", easier), fileOf("s2.cloudloom", generous),
                                                 fileOf("s3.cloudloom", borrowed), fileOf("s4.cloudloom", impostor, 9),
                                                 fileOf("s5.cloudloom", generous, 9),
                                                 fileOf("Student 6_81_file_/s2.cloudloom", generous, 9)});
        VERIFY_CONTAINS(told(marks, 1), "0 marked The scenario in the file was changed");
        VERIFY_CONTAINS(told(marks, 2), "1 marked");
        VERIFY_CONTAINS(told(marks, 2), "handed in for s5");
        VERIFY_CONTAINS(told(marks, 4), "0 marked The id in the file was changed");
        for (const int copier : {3, 5, 6})
            QCOMPARE(told(marks, copier), "0 copied The file is a copy of the one made for s2.");
        const std::string feedback = feedbackText(marks, marks.students[2]);
        QVERIFY(feedback.find("s2") == std::string::npos && feedback.find("Question") == std::string::npos);
    }

    void filesAreFoundHoweverTheyComeBack()
    {
        const Assignment assignment = simple();
        const auto own = [&](const std::string& path, int student, int modified = 0) {
            return fileOf(path, solved(assignment, student), modified);
        };
        Scenario stranger = solved(assignment, 1);
        stranger.lesson->student = "nobody";
        stranger.tasks.pop_back();
        Scenario wrong = solved(assignment, 7);
        wrong.lesson->questions[0].answer = "1";
        const Marks marks = marksOf(
            assignment, {own("Student 1_55_assignsubmission_file_/work.cloudloom", 1),
                         own("student2_12_9_s2.cloudloom", 2), own("HW_s12_attempt_2026-01-02_s12.cloudloom", 12),
                         own("final.txt", 3), own("s5.cloudloom", 4), own("s4.cloudloom", 5),
                         own("s6 (1).cloudloom", 6), fileOf("s6.cloudloom", assignment.copyFor({"s6"}, {}), 9),
                         own("s7.cloudloom", 7), fileOf("s7-1.cloudloom", wrong, 9),
                         readReturnedFile("s8.cloudloom", "{\"les"), fileOf("other.cloudloom", stranger)});
        for (const int plain : {1, 2, 12})
            QCOMPARE(told(marks, plain), "1 marked");
        for (const int renamed : {3, 4, 5})
            VERIFY_CONTAINS(told(marks, renamed), "1 marked The file was renamed");
        VERIFY_CONTAINS(told(marks, 6), "1 marked There is a duplicate, s6.cloudloom");
        VERIFY_CONTAINS(told(marks, 7), "0 marked There is a duplicate, s7.cloudloom");
        VERIFY_CONTAINS(told(marks, 8), "0 damaged s8.cloudloom");
        QCOMPARE(told(marks, 9), "0 missing");
        QCOMPARE(marks.warnings, Names{"other.cloudloom belongs to nobody in the class list."});
    }

    void theWrongSecretIsNotMarked()
    {
        const Assignment assignment = simple();
        std::vector<ReturnedFile> files;
        for (int student = 1; student <= 12; ++student)
            files.push_back(fileOf(assignment.students()[student - 1].id, solved(assignment, student)));
        Scenario other = withQuestions("{'question': 'q', 'algorithms': ['heft']}", 0.3);
        other.lesson->secret.clear();
        VERIFY_CONTAINS(refusalOf([&] { marksOf({other, classOf(12)}, files); }), "secret word");
    }
};

CLOUDLOOM_TEST(HomeworkTest)
#include "homework_test.moc"
