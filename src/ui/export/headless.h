#pragma once

#include <memory>

class QCoreApplication;

namespace cloudloom {

/// Qt's application object for a subcommand, which needs no display. One with `Command::Draws` gets one that `draws`.
class HeadlessApplication {
public:
    explicit HeadlessApplication(bool draws);
    ~HeadlessApplication();

private:
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace cloudloom
