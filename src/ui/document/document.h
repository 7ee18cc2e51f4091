#pragma once

#include "model/editing/objects.h"
#include "model/problem/check.h"
#include "ui/common/job.h"

class QUndoStack;

namespace cloudloom {

/// Where a scenario came from.
struct Origin {
    /// The scenario's own file, to which it can be saved. Empty for an import, an example or a stored run.
    QString path;
    double readSeconds = 0;
};

/// Changes only a scenario's texts, as for another language.
using Rewording = std::function<std::shared_ptr<const Scenario>(const std::shared_ptr<const Scenario>&)>;

/// The scenario in the window. It holds an immutable snapshot, which workers share without copying.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Never null.
    const std::shared_ptr<const Scenario>& scenario() const { return m_scenario; }
    const Origin& origin() const { return m_origin; }
    /// Starts a new history, with nothing to save.
    void replace(std::shared_ptr<const Scenario> scenario, const Origin& origin = {});

    /// Lets `change` edit a copy, and makes that one undo step, named as in "Undo add task". False, and no step, if
    /// nothing changed. If `change` throws, the document stays as it was.
    bool edit(const QString& name, const std::function<void(Scenario&)>& change);
    /// For an edit that adds, removes or reorders objects, and so must say what is selected afterwards.
    bool edit(const QString& name, const std::function<void(Scenario&, Selection&)>& change);
    /// Says all that replace() says, for a new window around this document. The history stays. Until another
    /// scenario is opened, `reword` is applied to this one and to all that undo and redo bring back.
    void announceAnew(Rewording reword);

    QUndoStack& history() const { return *m_history; }

    /// Whether closing would lose work.
    bool modified() const;
    /// Small enough to be written between two frames.
    bool isSmall() const;
    /// Replaces the file in one step, and makes it the origin. Throws InputError.
    void save(const QString& path);

    /// Of the current scenario. Null while a large one is checked in the background.
    std::shared_ptr<const CheckedScenario> checked() const { return m_checked; }

    /// What the editors show as selected. It follows selectedTask(), and the other way round.
    const Selection& selection() const { return m_selection; }
    bool isSelected(ObjectRef object) const { return std::ranges::binary_search(m_selection, object); }
    /// In any order.
    void select(Selection selection);

    /// The task that is selected everywhere, by its id with groups expanded. Empty if there is none.
    const std::string& selectedTask() const { return m_selectedTask; }
    void selectTask(const std::string& id);

signals:
    /// Another scenario has taken the place of the last. Unlike replaced(), which follows, announceAnew() leaves it
    /// out.
    void superseded();
    /// Another scenario was opened. changed() follows.
    void replaced();
    void changed();
    /// The last chance to edit what is saved.
    void aboutToSave();
    void saved();
    void checkedChanged();
    void selectedTaskChanged();
    void selectionChanged();
    /// modified() or the origin has changed.
    void modifiedChanged();

private:
    class Step;

    void show(std::shared_ptr<const Scenario> scenario, Selection selection);
    std::shared_ptr<const Scenario> reworded(std::shared_ptr<const Scenario> scenario) const;
    bool adoptSelection(Selection selection);
    void announceSelection();
    void check();

    std::shared_ptr<const Scenario> m_scenario;
    Origin m_origin;
    Rewording m_reword;
    std::shared_ptr<const CheckedScenario> m_checked;
    Job m_checking;
    QUndoStack* m_history;
    Selection m_selection;
    std::string m_selectedTask;
};

} // namespace cloudloom
