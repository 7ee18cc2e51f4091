#pragma once

#include "model/scenario/scenario.h"

#include <functional>

class QWidget;

// The forms of the lesson editor. Each edits its object in place, so that must outlive it.

namespace cloudloom {

/// Called after each change. `reshaped` says that other fields now apply, so the form should be made again.
using FormChanged = std::function<void(bool reshaped)>;

QWidget* lessonForm(Lesson& lesson, const FormChanged& changed);
QWidget* homeworkForm(Lesson& lesson, const FormChanged& changed);
QWidget* stepForm(LessonStep& step, const FormChanged& changed);
QWidget* questionForm(Question& question, const Scenario& scenario, const FormChanged& changed);

/// One that nobody can guess.
std::string newSecret();

} // namespace cloudloom
