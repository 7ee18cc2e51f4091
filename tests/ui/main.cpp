#include "support/test_main.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("cloudloom");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    return cloudloom::test::runSuites(argc, argv);
}
