/* Where each of the program's arrays and blocks begins and ends, and which values are unset.
 *
 * An access is held to the array that its pointer was derived from, so an index is caught however
 * far it strays. Each array is followed by one spare byte. That keeps a pointer to its end apart
 * from the next array, and shows whether the C library has written past it.
 *
 * New variables and blocks are filled with a byte that UTF-8 never uses. A value made only of that
 * byte is unset, unless the program has been seen to compute it.
 */

enum { PATTERN = 0xFA, MOST_ARRAYS = 1 << 18, MOST_HELD_BYTES = 32 << 20 };
enum { LOWEST_ADDRESS = 1 << 12 };

enum State { VARIABLE, ALLOCATED, FREED, GONE };

struct Array {
    uintptr_t start;
    size_t size;
    enum State state;
};

/* In order of address. The stack's grow to the left, and all others to the right. */
static struct Array arrays[MOST_ARRAYS];
static struct Array *first_array = arrays + MOST_ARRAYS / 4, *end_array = arrays + MOST_ARRAYS / 4;

/* Has the bit for each size of which the program has computed the pattern. */
static unsigned real_sizes;

static struct Array *first_after(uintptr_t address) {
    struct Array *low = first_array, *high = end_array;
    while (low < high) {
        struct Array *middle = low + (high - low) / 2;
        if (middle->start <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static struct Array *array_at(uintptr_t address) {
    struct Array *array = first_after(address) - 1;
    bool is_inside = array >= first_array && address - array->start <= array->size;
    return is_inside && array->state != GONE ? array : NULL;
}

/* One that finds no room goes unchecked. */
static void add_array(uintptr_t start, size_t size, enum State state) {
    struct Array *place = first_after(start);
    if (place > first_array && place[-1].start == start) {
        place--;
    } else if (start < STACK_BYTES && first_array > arrays) {
        memmove(first_array - 1, first_array, (place - first_array) * sizeof *place);
        first_array--;
        place--;
    } else if (start >= STACK_BYTES && end_array < arrays + MOST_ARRAYS) {
        memmove(place + 1, place, (end_array - place) * sizeof *place);
        end_array++;
    } else {
        return;
    }
    *place = (struct Array){start, size, state};
    *(unsigned char *)(start + size) = PATTERN;
}

static bool holds_pattern(const unsigned char *bytes, size_t size) {
    size_t matching = 0;
    while (matching < size && bytes[matching] == PATTERN) {
        matching++;
    }
    return matching == size;
}

static void take_pattern_as_real(size_t size) {
    if (!(real_sizes & size)) {
        real_sizes |= size;
        record(REAL, size, 0);
    }
}

void ashiato_require_set(const void *address, size_t size, int variable) {
    if (holds_pattern(address, size) && !(real_sizes & size)) {
        stop("Unset value: %d", variable);
    }
}

void ashiato_require_pointer(uintptr_t pointer) {
    if (pointer < LOWEST_ADDRESS) {
        stop("Null pointer");
    }
}

/* `address` was reached from `base`, in steps of `stride` bytes. */
void ashiato_require_inside(uintptr_t base, uintptr_t address, size_t size, int stride) {
    ashiato_require_pointer(base);
    struct Array *array = array_at(base);
    if (array && array->state == FREED) {
        stop("Use after free");
    }
    if (array && (size > array->size || address - array->start > array->size - size)) {
        if (!stride) {
            stop("Overrun: %zu bytes do not fit in an array of %zu", size, array->size);
        }
        int offset = address - array->start;
        int index = offset < 0 ? (offset + 1) / stride - 1 : offset / stride;
        stop("Bad index: %d in an array of %zu", index, array->size / stride);
    }
}

/* The program's own calls of malloc, calloc and new are sent here. */

static void *add_block(void *block, size_t size, int filler) {
    if (block) {
        memset(block, filler, size);
        add_array((uintptr_t)block, size, ALLOCATED);
        record(BLOCK, (uintptr_t)block, size);
        if (is_recording) {
            note_write((uintptr_t)block, size);
        }
    }
    return block;
}

void *ashiato_malloc(size_t size) {
    return add_block(size < SIZE_MAX ? malloc(size + 1) : NULL, size, PATTERN);
}

void *ashiato_calloc(size_t count, size_t each) {
    uint64_t size = (uint64_t)count * each;
    return add_block(size < SIZE_MAX ? malloc(size + 1) : NULL, size, 0);
}

/* Anyone's calls of free and realloc are sent here, since getline may replace a program's block. */

void __real_free(void *block);
void *__real_realloc(void *block, size_t size);

static struct Array *block_to_free(void *block) {
    struct Array *array = array_at((uintptr_t)block);
    if (array && array->state == FREED) {
        stop("Use after free");
    }
    if (array && (array->state == VARIABLE || array->start != (uintptr_t)block)) {
        stop("Bad free");
    }
    return array;
}

/* The first blocks are held back, so that a later use of one is seen. */
void __wrap_free(void *block) {
    static uint64_t held_bytes;
    struct Array *array = block_to_free(block);
    if (array) {
        log_writes();
        record(FREE, array->start, 0);
        held_bytes += array->size;
        array->state = held_bytes < MOST_HELD_BYTES ? FREED : GONE;
    }
    if (!array || array->state == GONE) {
        __real_free(block);
    }
}

void *__wrap_realloc(void *block, size_t size) {
    struct Array *array = block_to_free(block);
    if (block && !array) {
        return __real_realloc(block, size);
    }
    size_t old_size = array ? array->size : 0;
    void *larger = ashiato_malloc(size);
    if (larger && block) {
        memcpy(larger, block, old_size < size ? old_size : size);
        __wrap_free(block);
    }
    return larger;
}

void *__real_sbrk(intptr_t more);

void *__wrap_sbrk(intptr_t more) {
    void *memory = __real_sbrk(more);
    if (memory == (void *)-1) {
        stop("NoMemory");
    }
    return memory;
}
