// The C library's functions whose results differ between systems, as Debian has them. A search that meets one different
// last digit goes another way, so with those of MinGW a seed would not give the schedule that it gives on Linux.
#include <stdint.h>

// Like glibc, take the version with fused multiply-add where the processor has that.
static int fuses(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("fma") && __builtin_cpu_supports("avx2");
}

#define CHOOSE(Result, name, inner, alias, parameters, arguments)                                                      \
    Result inner##_plain parameters, inner##_fused parameters;                                                         \
    Result name parameters                                                                                             \
    {                                                                                                                  \
        return fuses() ? inner##_fused arguments : inner##_plain arguments;                                            \
    }                                                                                                                  \
    Result alias parameters __attribute__((__alias__(#name)));
#define CHOOSE_UNARY(name, inner, alias) CHOOSE(double, name, inner, alias, (double x), (x))
#define CHOOSE_BINARY(name, inner, alias) CHOOSE(double, name, inner, alias, (double x, double y), (x, y))

CHOOSE_UNARY(exp, __exp, __ieee754_exp)
CHOOSE_UNARY(expm1, __expm1, __expm1)
CHOOSE_UNARY(log, __log, __ieee754_log)
CHOOSE_UNARY(log1p, __log1p, __log1p)
CHOOSE_UNARY(log2, __log2, __ieee754_log2)
CHOOSE_UNARY(sin, __sin, __sin)
CHOOSE_UNARY(cos, __cos, __cos)
CHOOSE_UNARY(tan, __tan, __tan)
CHOOSE_UNARY(asin, __ieee754_asin, __asin)
CHOOSE_UNARY(acos, __ieee754_acos, __acos)
CHOOSE_UNARY(atan, __atan, __atan)
CHOOSE_BINARY(atan2, __ieee754_atan2, __atan2)
CHOOSE_BINARY(pow, __pow, __ieee754_pow)
CHOOSE(float, powf, __powf, __powf, (float x, float y), (x, y))
CHOOSE(void, sincos, __sincos, __sincos, (double x, double* sine, double* cosine), (x, sine, cosine))

#define FORWARD(name, inner)                                                                                           \
    double inner(double);                                                                                              \
    double name(double x)                                                                                              \
    {                                                                                                                  \
        return inner(x);                                                                                               \
    }

FORWARD(cbrt, __cbrt)
FORWARD(erf, __erf)
FORWARD(erfc, __erfc)
FORWARD(exp2, __exp2)
FORWARD(log10, __ieee754_log10)
FORWARD(round, __round)
FORWARD(tanh, __tanh)
double __ieee754_exp2(double) __attribute__((alias("exp2")));

double __hypot(double, double), __ieee754_gamma_r(double, int*), __ieee754_lgamma_r(double, int*);

double hypot(double x, double y)
{
    return __hypot(x, y);
}

double tgamma(double x)
{
    int sign = 0;
    const double size = __ieee754_gamma_r(x, &sign);
    return sign < 0 ? -size : size;
}

double lgamma(double x)
{
    int sign = 0;
    return __ieee754_lgamma_r(x, &sign);
}

// MinGW's rounds twice, through the x87 unit.
double sqrt(double x)
{
    return __builtin_sqrt(x);
}

// METIS is built to call these two. Each number is the sum of those 3 and 31 before it, as in glibc's rand().
enum { kLongLag = 31, kShortLag = 3 };
static uint32_t history[kLongLag];
static int oldest;

int glibc_rand(void)
{
    uint32_t* next = &history[(oldest + kShortLag) % kLongLag];
    *next += history[oldest];
    oldest = (oldest + 1) % kLongLag;
    return (int)(*next >> 1);
}

void glibc_srand(unsigned seed)
{
    history[0] = seed == 0 ? 1 : seed;
    for (int i = 1; i < kLongLag; ++i)
        history[i] = (uint32_t)(((int32_t)history[i - 1] * INT64_C(16807) % INT32_MAX + INT32_MAX) % INT32_MAX);
    oldest = 0;
    for (int i = 0; i < 10 * kLongLag; ++i)
        glibc_rand();
}
