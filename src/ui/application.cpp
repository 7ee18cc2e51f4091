#include "ui/application.h"
int cloudloom::runWindow(int&, char**)
{
    return 1;
}
