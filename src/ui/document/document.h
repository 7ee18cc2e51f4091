#pragma once

#include "model/problem/check.h"
#include "ui/common/job.h"

namespace cloudloom {

/// Where a scenario came from.
struct Origin {
    /// The scenario's own file, to which it can be saved. Empty for an import, an example or a stored run.
    QString path;
    double readSeconds = 0;
};

/// The scenario in the window. It holds an immutable snapshot, which workers share without copying.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Never null.
    const std::shared_ptr<const Scenario>& scenario() const { return m_scenario; }
    const Origin& origin() const { return m_origin; }
    void replace(std::shared_ptr<const Scenario> scenario, const Origin& origin = {});

    /// Of the current scenario. Null while a large one is checked in the background.
    std::shared_ptr<const CheckedScenario> checked() const { return m_checked; }

    /// The task that is selected everywhere, by its id with groups expanded. Empty if there is none.
    const std::string& selectedTask() const { return m_selectedTask; }
    void selectTask(const std::string& id);

signals:
    /// Another scenario was opened. changed() follows.
    void replaced();
    void changed();
    void checkedChanged();
    void selectedTaskChanged();

private:
    void check();

    std::shared_ptr<const Scenario> m_scenario;
    Origin m_origin;
    std::shared_ptr<const CheckedScenario> m_checked;
    Job m_checking;
    std::string m_selectedTask;
};

} // namespace cloudloom
