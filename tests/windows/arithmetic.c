// Prints a digest of what each of the C library's functions gives for many arguments. It must be the same on both
// systems.
#define _GNU_SOURCE
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t state = 1;

// Either sign, with a size up to 2^-20 ... 2^11.
static double argument(void)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return ldexp((double)(int64_t)state, (int)(state >> 20 & 31) - 83);
}

static uint64_t mixed(uint64_t digest, double value)
{
    uint64_t bits = 0;
    if (!isnan(value))
        memcpy(&bits, &value, sizeof bits);
    return (digest ^ bits ^ bits >> 32) * 1099511628211U;
}

#define DIGEST(expression)                                                                                             \
    {                                                                                                                  \
        uint64_t digest = 0;                                                                                           \
        for (int i = 0; i < 300000; ++i) {                                                                             \
            const double x = argument();                                                                               \
            const double y = argument();                                                                               \
            digest = mixed(digest, (expression));                                                                      \
        }                                                                                                              \
        printf("%s %" PRIx64 "\n", #expression, digest);                                                               \
    }

static double sineAndCosine(double x)
{
    double sine = 0;
    double cosine = 0;
    sincos(x, &sine, &cosine);
    return sine + 2 * cosine;
}

int main(void)
{
    DIGEST(exp(x))
    DIGEST(exp2(x))
    DIGEST(expm1(x))
    DIGEST(log(x))
    DIGEST(log2(x))
    DIGEST(log10(x))
    DIGEST(log1p(x))
    DIGEST(pow(fabs(x), y))
    DIGEST(pow(x, round(y)))
    DIGEST(powf((float)fabs(x), (float)y))
    DIGEST(sqrt(x))
    DIGEST(sqrtf((float)x))
    DIGEST(cbrt(x))
    DIGEST(hypot(x, y))
    DIGEST(sin(x))
    DIGEST(cos(x * y * 1e9))
    DIGEST(sineAndCosine(x))
    DIGEST(tan(x))
    DIGEST(tanh(x))
    DIGEST(asin(x))
    DIGEST(acos(x))
    DIGEST(atan(x))
    DIGEST(atan2(x, y))
    DIGEST(erf(x))
    DIGEST(erfc(x))
    DIGEST(tgamma(x))
    DIGEST(lgamma(x))
    DIGEST(fmod(x, y))
    DIGEST(remainder(x, y))
    DIGEST(floor(x) + ceil(y))
    DIGEST((double)llround(x))
    DIGEST(nextafter(x, y))
    srand(1);
    DIGEST(rand())
    srand(4000000000U);
    DIGEST(rand())
    return 0;
}
