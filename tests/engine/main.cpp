#include "support/test_main.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return cloudloom::test::runSuites(argc, argv);
}
