// Capacity 2 as a contest programmer writes it: scanf, std::sort, and the usual greedy loop.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    std::vector<int> times;
    for (int time; std::scanf("%d", &time) == 1;) times.push_back(time);
    std::sort(times.begin(), times.end());
    long long total = 0;
    size_t left = times.size();
    for (; left > 3; left -= 2) {
        long long together = times[0] + 2LL * times[1];
        long long escorted = 2LL * times[0] + times[left - 2];
        total += times[left - 1] + std::min(together, escorted);
    }
    if (left == 3) total += 0LL + times[0] + times[1];
    if (left > 0) total += times[left - 1];
    std::printf("%lld\n", total);
}
