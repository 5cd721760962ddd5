// What C++ needs to throw and catch in WebAssembly. A Luau error is an exception, and the C++
// libraries for WASI are built without them.
//
// The browser unwinds the stack, and stops at every `try`. The compiler's code there calls
// `_Unwind_CallPersonality` to learn which of its handlers, if any, takes the exception. Only what
// Luau throws is provided for: classes with single inheritance, and no rethrowing.

#include <cstdint>
#include <cstdlib>
#include <new>
#include <typeinfo>

namespace {

// Comes just before each thrown object.
struct alignas(16) Header {
    const std::type_info* type;
    void* (*destroy)(void*);
    // The one whose handler this one's is inside.
    Header* outer;
};

Header* being_handled = nullptr;

Header* header_of(void* thrown) {
    return static_cast<Header*>(thrown) - 1;
}

// The Itanium ABI's type_info for a class with one base.
struct DerivedType {
    const void* vtable;
    const char* name;
    const std::type_info* base;
};

bool is_a(const std::type_info& type, const std::type_info& wanted) {
    const std::type_info& some_derived_type = typeid(std::bad_alloc);
    bool has_base = typeid(type) == typeid(some_derived_type);
    return type == wanted || (has_base && is_a(*reinterpret_cast<const DerivedType&>(type).base, wanted));
}

// A place in the table that the compiler writes for each function with a `try`.
struct Reader {
    const uint8_t* at;

    int32_t leb128(bool is_signed = false) {
        uint32_t value = 0, shift = 0;
        do {
            value |= uint32_t(*at & 0x7f) << shift;
            shift += 7;
        } while (*at++ & 0x80);
        bool is_negative = is_signed && shift < 32 && (at[-1] & 0x40);
        return is_negative ? value | ~0u << shift : value;
    }
};

// The number of the first handler at a landing pad that takes the type, or 0.
int32_t handler_for(const std::type_info& type, const uint8_t* table, uint32_t landing_pad) {
    const uint8_t omitted = 0xff;
    Reader reader{table + 1};
    if (*reader.at++ == omitted) return 0;
    int32_t to_types = reader.leb128();
    // They are numbered from 1, backwards from here.
    auto types = reinterpret_cast<const std::type_info* const*>(reader.at + to_types);
    reader.at++;
    int32_t to_actions = reader.leb128();
    const uint8_t* actions = reader.at + to_actions;

    // Each landing pad has its number, then its first action.
    for (uint32_t skipped = 0; skipped < landing_pad * 2 + 1; skipped++) reader.leb128();
    int32_t first = reader.leb128();
    if (first == 0) return 0;
    for (reader.at = actions + first - 1;;) {
        int32_t handler = reader.leb128(true);
        // `catch (...)` has no type.
        if (handler > 0 && (!types[-handler] || is_a(type, *types[-handler]))) return handler;
        int32_t to_next = Reader(reader).leb128(true);
        if (to_next == 0) return 0;
        reader.at += to_next;
    }
}

} // namespace

extern "C" {

// The compiler's code fills in the first two, and reads the third.
struct LandingPad {
    uint32_t number;
    const uint8_t* table;
    int32_t handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(void* thrown) {
    LandingPad& pad = __wasm_lpad_context;
    pad.handler = handler_for(*header_of(thrown)->type, pad.table, pad.number);
    return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept {
    auto header = static_cast<Header*>(malloc(sizeof(Header) + size));
    if (!header) abort();
    return header + 1;
}

void __cxa_free_exception(void* thrown) noexcept {
    free(header_of(thrown));
}

void __cxa_throw(void* thrown, std::type_info* type, void* (*destroy)(void*)) {
    *header_of(thrown) = {type, destroy, nullptr};
    __builtin_wasm_throw(0, thrown);
}

void* __cxa_begin_catch(void* thrown) noexcept {
    header_of(thrown)->outer = being_handled;
    being_handled = header_of(thrown);
    return thrown;
}

void __cxa_end_catch() {
    Header* header = being_handled;
    being_handled = header->outer;
    if (header->destroy) header->destroy(header + 1);
    free(header);
}

} // extern "C"
