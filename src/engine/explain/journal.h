#pragma once

#include "engine/watch/journal.h"
