#pragma once

#include "engine/capacity/sizing.h"
#include "ui/document/document.h"

namespace cloudloom {

/// The document's capacity plan with whatever is being typed into it, and its sizing.
/// For a scenario without a plan it offers one to begin with, which joins the scenario at the first edit.
class PlanDraft : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(CapacityPlan&)>;

    PlanDraft(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    const CapacityPlan& plan() const { return m_plan; }
    /// The one or the other is there.
    const std::optional<PlanFault>& fault() const { return m_fault; }
    const std::optional<Sizing>& sizing() const { return m_sizing; }

    /// Shows a change without making it an undo step yet.
    void preview(const Change& change);
    /// For typed text that is no value at all. It stands until the next change.
    void refuse(const QString& message);
    /// Makes what is previewed one undo step, named as in "Undo add class".
    void commit(const QString& name);
    void edit(const QString& name, const Change& change);
    /// Ends the typing: commits what was previewed, or drops it if it was refused.
    void settle();
    /// Drops what is previewed.
    void revert();

signals:
    void changed();
    /// The plan was taken from the document again. changed() follows.
    void reverted();

private:
    Document& m_document;
    CapacityPlan m_offered;
    CapacityPlan m_plan;
    bool m_refused = false;
    std::optional<PlanFault> m_fault;
    std::optional<Sizing> m_sizing;
};

} // namespace cloudloom
