#pragma once

namespace cloudloom {

class MainWindow;

/// The languages of the window and of figures, in the View menu.
void addLanguageMenus(MainWindow& window);

} // namespace cloudloom
