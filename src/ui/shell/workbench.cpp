#include "ui/shell/workbench.h"

#include "ui/compare/run_field.h"
#include "ui/hand/hand_session.h"

namespace cloudloom {

Workbench::Workbench()
    : controller(std::make_unique<RunController>(document, shownRun)),
      field(std::make_unique<RunField>(document)),
      handSession(std::make_unique<HandSession>(document))
{
}

Workbench::~Workbench() = default;

void Workbench::blockSignals(bool block)
{
    for (QObject* source : std::initializer_list<QObject*>{&document, &shownRun, &playback, controller.get(),
                                                           field.get(), handSession.get()})
        source->blockSignals(block);
}

} // namespace cloudloom
