/* See posix_calls.h. */
typedef unsigned long long rlim_t;

struct rlimit {
    rlim_t rlim_cur, rlim_max;
};

struct rusage {
    long ru_nvcsw;
};

#define RLIM_INFINITY (~0ULL)
#define getrlimit(kind, limit) (*(limit) = (struct rlimit){0}, test_skip("limits on resources"))
#define setrlimit(kind, limit) test_skip("limits on resources")
#define getrusage(whose, usage) (*(usage) = (struct rusage){0}, test_skip("counts of context switches"))
