#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/result/result.h"
#include "ui/document/document.h"

#include <QComboBox>

namespace cloudloom {

/// The algorithms for the document's kind of work, by family. The rows of the others are hidden and disabled.
/// Those that cannot take the document's scenario are greyed out, with the reason.
class AlgorithmChooser : public QComboBox {
    Q_OBJECT

public:
    explicit AlgorithmChooser(Document& document, QWidget* parent = nullptr);

    const Algorithm& algorithm() const;
    /// An unknown id changes nothing.
    void choose(const std::string& id);
    /// Why the chosen algorithm cannot take the scenario; empty if it can.
    QString obstacle() const;

    void showPopup() override;

signals:
    void obstaclesChanged();

private:
    void findObstacles();
    void showObstacles(const std::map<std::string, std::string>& obstacles);

    Document& m_document;
    bool m_services = false;
    Job m_finding;
};

/// It has the parameters of a scaling policy, which mean nothing unless the scenario leases VMs.
bool scales(const Algorithm& algorithm);

/// The name, or the id itself if this version does not know it.
QString algorithmTitle(const std::string& id);
/// The script's name, if they carry one.
QString algorithmTitle(const RunSettings& settings);

} // namespace cloudloom
