// Comes before each of glibc's mathematical sources, in place of what glibc's own build defines.
#pragma once

#include <errno.h>
#include <fenv.h>
#include <math.h>

#define __LITTLE_ENDIAN 1234
#define __BIG_ENDIAN 4321
#define __FLOAT_WORD_ORDER __LITTLE_ENDIAN
#define LITTLE_ENDI 1
#define HIGH_HALF 1
#define LOW_HALF 0

#define __glibc_likely(condition) __builtin_expect(!!(condition), 1)
#define __glibc_unlikely(condition) __builtin_expect(!!(condition), 0)
#define __always_inline __inline __attribute__((always_inline))
#define __set_errno(value) (errno = (value))
#define attribute_hidden
#define USE_FMAX_BUILTIN 0
#define USE_FMIN_BUILTIN 0
#define issignaling(x) 0
// cbrt relies on the order of these.
#undef FP_ZERO
#undef fpclassify
#define FP_ZERO 2
#define fpclassify(x) __builtin_fpclassify(0, 1, 4, 3, FP_ZERO, x)
#define __frexp frexp
#define __ldexp ldexp
#define __scalbn scalbn

// functions.c gives the public names.
#define hidden_def(...)
#define strong_alias(...)
#define libm_alias_double(...)
#define libm_alias_finite(...)
#define libm_alias_float(...)

// Nothing in the program changes the rounding mode, or looks at the flag for underflow.
#define math_check_force_underflow(x)
#define math_check_force_underflow_nonneg(x)
#define SET_RESTORE_ROUND(mode)
#define SET_RESTORE_ROUND_53BIT(mode)

#define DIAG_PUSH_NEEDS_COMMENT
#define DIAG_POP_NEEDS_COMMENT
#define DIAG_IGNORE_NEEDS_COMMENT(...)
#define DIAG_IGNORE_Os_NEEDS_COMMENT(...)

double __expm1(double);
double __log1p(double);
double __sin(double);
double __cos(double);
