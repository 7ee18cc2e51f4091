#pragma once

#include "ui/compare/run_field.h"

#include <QWidget>

class QLabel;

namespace cloudloom {

/// Says who wins, where the winner gains, and what to beware of.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(const RunField& field, QWidget* parent = nullptr);

    /// The run that the winner is set against. Unless that is one behind it, the next behind it is.
    void setRival(int run);

private:
    void showVerdict();
    void showGain();

    const RunField& m_field;
    QLabel* m_verdict;
    QLabel* m_gain;
    QLabel* m_caveats;
    int m_rival = kNone;
    /// The winner's schedule and the rival's, of which the gain is shown or being worked out.
    std::pair<std::shared_ptr<const Schedule>, std::shared_ptr<const Schedule>> m_explained;
    Job m_explaining;
};

} // namespace cloudloom
