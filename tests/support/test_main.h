#pragma once

#include <QObject>

namespace cloudloom::test {

bool registerSuite(const char* file, QObject* (*create)());

/// "PROGRAM NAME [OPTION...]" runs the suite in NAME_test.cpp with Qt Test's options. With no name, all run.
/// The user's data and settings folders are replaced by empty ones.
int runSuites(int argc, char** argv);

} // namespace cloudloom::test

#define CLOUDLOOM_TEST(Suite)                                                                                          \
    static const bool registered##Suite =                                                                              \
        cloudloom::test::registerSuite(__FILE__, []() -> QObject* { return new (Suite); });
