// Random walks at capacity 2. Usage: chance plain|tuned TRIALS TIME... It prints how many end with each total, from 0.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

std::mt19937_64 dice(17);

// As most would write it: each trial has its own banks, and a list of who crossed.
int plain(const std::vector<int>& times) {
    std::vector<int> near = times, far, crossers;
    auto send = [&](std::vector<int>& from, std::vector<int>& to) {
        auto chosen = from.begin() + std::uniform_int_distribution<size_t>(0, from.size() - 1)(dice);
        int time = *chosen;
        from.erase(chosen);
        to.push_back(time);
        crossers.push_back(time);
        return time;
    };
    for (int total = 0;; total += send(far, near)) {
        int first = send(near, far);
        total += std::max(first, send(near, far));
        if (near.empty()) return total;
    }
}

// One array with the near bank first, and one draw for three picks.
int tuned(std::vector<int>& line) {
    int total = 0;
    for (size_t near = line.size(); near > 2; near--) {
        unsigned __int128 draw = dice();
        auto pick = [&](size_t bound) { return size_t((draw = (unsigned __int128)uint64_t(draw) * bound) >> 64); };
        std::swap(line[pick(near)], line[near - 1]);
        std::swap(line[pick(near - 1)], line[near - 2]);
        total += std::max(line[near - 1], line[near - 2]);
        std::swap(line[near - 2 + pick(line.size() - near + 2)], line[near - 2]);
        total += line[near - 2];
    }
    return total + std::max(line[0], line[1]);
}

int main(int count, char** args) {
    std::vector<int> times;
    for (int index = 3; index < count; index++) times.push_back(std::atoi(args[index]));
    std::vector<long> counts(2 * times.size() * *std::max_element(times.begin(), times.end()));
    bool is_plain = args[1] == std::string("plain");
    for (long trials = std::atol(args[2]); trials > 0; trials--) counts[is_plain ? plain(times) : tuned(times)]++;
    for (size_t total = 0; total < counts.size(); total++) std::printf("%c%ld", total ? ',' : '[', counts[total]);
    std::puts("]");
}
