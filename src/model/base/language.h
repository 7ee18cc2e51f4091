#pragma once

#include "model/system/language.h"
