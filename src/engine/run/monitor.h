#pragma once

#include "engine/watch/monitor.h"
