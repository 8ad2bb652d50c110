/* What Clang's own checks call, and what the C and C++ libraries call when they give up. */

struct Type {
    uint16_t kind, width_and_sign;
    char name[];
};

struct Check {
    const char *file;
    uint32_t line, column;
    const struct Type *type, *other_type;
};

/* A number wider than a pointer is passed by its address. */
static long long number_of(const struct Type *type, uintptr_t handle) {
    int bits = 1 << (type->width_and_sign >> 1);
    if (bits > 32) {
        return *(long long *)handle;
    }
    return type->width_and_sign & 1 ? (long long)(int32_t)handle : (long long)handle;
}

/* It has 32 bits here, and 64 on most judges. */
static void stop_if_long(const struct Type *type) {
    bool is_long = strstr(type->name, "'long'") || strstr(type->name, "'unsigned long'");
    if (is_long && !strstr(type->name, "'size_t")) {
        stop("NarrowLong");
    }
}

/* An unsigned number may wrap round. */
static void overflow(const struct Check *check, uintptr_t left, char sign, uintptr_t right) {
    const struct Type *type = check->type;
    bool is_signed = type->width_and_sign & 1;
    if (is_signed || sign == '*') {
        stop_if_long(type);
    }
    if (is_signed) {
        stop("Overflow: %lld %c %lld does not fit in %s",
             number_of(type, left), sign, number_of(type, right), type->name);
    }
}

void __ubsan_handle_add_overflow(const struct Check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '+', right);
}

void __ubsan_handle_sub_overflow(const struct Check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '-', right);
}

void __ubsan_handle_mul_overflow(const struct Check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, '*', right);
}

void __ubsan_handle_negate_overflow(const struct Check *check, uintptr_t number) {
    static const long long zero;
    bool is_wide = check->type->width_and_sign >> 1 > 5;
    overflow(check, is_wide ? (uintptr_t)&zero : 0, '-', number);
}

void __ubsan_handle_divrem_overflow(const struct Check *check, uintptr_t left, uintptr_t right) {
    if (number_of(check->type, right) == 0) {
        stop("Division by zero");
    }
    overflow(check, left, '/', right);
}

void __ubsan_handle_shift_out_of_bounds(const struct Check *check, uintptr_t, uintptr_t by) {
    stop_if_long(check->type);
    stop("Overflow: a shift by %lld is too far for %s",
         number_of(check->other_type, by), check->type->name);
}

void __ubsan_handle_out_of_bounds(const struct Check *check, uintptr_t index) {
    stop("Bad index: %lld in %s", number_of(check->other_type, index), check->type->name);
}

void __ubsan_handle_implicit_conversion(const struct Check *check, uintptr_t, uintptr_t) {
    if (strstr(check->type->name, "long long")) {
        stop_if_long(check->other_type);
    }
}

void __ubsan_handle_float_cast_overflow(const struct Check *check, uintptr_t) {
    stop_if_long(check->other_type);
}

_Noreturn void __ubsan_handle_missing_return(const struct Check *) {
    stop("No return");
}

_Noreturn void __assert_fail(const char *condition, const char *, int, const char *) {
    stop("Assertion failed: %s", condition);
}

_Noreturn void __wrap_abort(void) {
    stop("Aborted");
}

/* libc++ calls this for a bad index, and where it would otherwise throw an exception. */
__attribute__((format(printf, 1, 2)))
_Noreturn void refuse(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

_Noreturn void refuse(const char *format, ...) {
    static char reason[200];
    va_list values;
    va_start(values, format);
    vsnprintf(reason, sizeof reason, format, values);
    va_end(values);
    /* What comes before is a place in the library's own source. */
    const char *mark = " failed: ", *found = strstr(reason, mark);
    const char *words = found ? found + strlen(mark) : reason;
    stop("Library error: %.*s", (int)strcspn(words, "\n"), words);
}
