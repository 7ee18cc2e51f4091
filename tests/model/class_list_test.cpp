#include "model/formats/class_list.h"
#include "support/helpers.h"

#include <set>

using namespace cloudloom;
using namespace cloudloom::test;

class ClassListTest : public QObject {
    Q_OBJECT

    static ClassList listOf(const std::string& text) { return readClassList(inputFromBytes("class.csv", text)); }

private slots:
    void gradebooksGiveTheSameClass()
    {
        for (const char* text :
             {"id,name\n007,Student 1\nb,学生 2\n", "\xEF\xBB\xBFName;Mark;ID\r\nStudent 1;1,5;007\r\n;;\r\n学生 2;;b",
              "Class \"A, 2026\n\nID number\tFirst name\tLast name\n007\tStudent\t1\nb\t学生\t2\n",
              "sep=;\n\"Student ID\";\"Full name\"\n\"=\"\"007\"\"\"; Student 1 \nStudent ID;Full name\nb;学生 2\n"}) {
            const ClassList list = listOf(text);
            QCOMPARE(list.students.size(), 2);
            QCOMPARE(list.students[0].id + list.students[0].name + list.students[1].name, "007Student 1学生 2");
            QVERIFY(list.warnings.empty());
        }
    }

    void everyIdGetsASafeFileNameOfItsOwn()
    {
        const ClassList list = listOf("id\ns1\n7\n007\n../x\n.._x\n=1+1\nab\nAB\ncon\na/b\na_b\nدانشجو\nĐ1\nđ1\n");
        std::set<std::string> stems;
        for (const Student& student : list.students) {
            stems.insert(foldedText(student.fileStem));
            QVERIFY(student.fileStem.find_first_of("/=") == std::string::npos && !student.fileStem.starts_with('.'));
            QVERIFY(student.fileStem != "con");
        }
        QCOMPARE(stems.size(), 14);
        QVERIFY(stems.contains("s1") && stems.contains("007") && stems.contains("دانشجو"));
    }

    void faultsHaveTheirLine()
    {
        const auto refusal = [](const char* text) { return refusalOf([&] { listOf(text); }); };
        VERIFY_CONTAINS(refusal("title\nid,name\na,x\na,y\n"), "line 4: the id \"a\" is also on line 3");
        VERIFY_CONTAINS(refusal("name,id\nStudent, 1,a\n"), "line 2: the row has more cells");
        VERIFY_CONTAINS(refusal("id,name\na,\xE9t\xE9\n"), "line 2: the text is not UTF-8");
        VERIFY_CONTAINS(refusal("a,Student 1\n"), "columns id and name");
        VERIFY_CONTAINS(refusal("id,name\n"), "no students");
        VERIFY_CONTAINS(listOf("id,name\n,Points Possible\na,x\n").warnings.at(0).c_str(), "line 2");
        VERIFY_CONTAINS(listOf("id,name\na,x\nTotal: 1\n").warnings.at(0).c_str(), "not a student");
    }
};

CLOUDLOOM_TEST(ClassListTest)
#include "class_list_test.moc"
