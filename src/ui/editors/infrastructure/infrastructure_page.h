#pragma once

#include "ui/editors/editor_page.h"

namespace cloudloom {

class InfrastructurePage : public EditorPage {
    Q_OBJECT

public:
    explicit InfrastructurePage(Document& document);
};

} // namespace cloudloom
