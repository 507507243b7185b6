// A scramble from C++, with handles that free themselves and failures as exceptions.
#include <puzzles.h>

#include <iostream>
#include <memory>
#include <stdexcept>

static void check(puzzles_status status) {
    if (status == PUZZLES_OK) return;
    char message[512];
    puzzles_last_error_message(message, sizeof message, nullptr);
    throw std::runtime_error(message);
}

template <class Handle, class Make, class... Arguments>
static auto own(void (*release)(Handle *), Make make, Arguments... arguments) {
    Handle *handle = nullptr;
    check(make(arguments..., &handle));
    return std::unique_ptr<Handle, decltype(release)>(handle, release);
}

int main() {
    auto scrambler = own(puzzles_cube_scrambler_free, puzzles_cube_scrambler_new);
    check(puzzles_cube_scrambler_set_size(scrambler.get(), PUZZLES_CUBE_SIZE_THREE));
    auto scramble = own(puzzles_cube_scramble_free, puzzles_cube_scrambler_scramble, scrambler.get());

    char moves[PUZZLES_CUBE_SOLUTION_CAPACITY];
    check(puzzles_cube_scramble_to_string(scramble.get(), moves, sizeof moves, nullptr));
    std::cout << moves << '\n';
}
