#include <iostream>
#include <memory>
#include <utility>
#include <vector>

class Shape {
public:
    virtual ~Shape() = default;
    virtual int area() const = 0;
};

class Room : public Shape {
    int h_, w_;
    mutable int cache_;
    mutable bool cached_ = false;

public:
    Room(int h, int w) : h_(h) { w_ = w; }
    explicit Room(int side) : Room(side, side) {}
    int area() const override {
        if (!cached_) cache_ = h_ * w_, cached_ = true;
        return cache_;
    }
};

class Buffer {
    int size_;
    int* data_;

public:
    static inline int alive = 0;
    explicit Buffer(int size) : size_(size), data_(new int[size]()) { ++alive; }
    Buffer(Buffer&& other) noexcept
        : size_(other.size_), data_(std::exchange(other.data_, nullptr)) { ++alive; }
    ~Buffer() { delete[] data_; --alive; }
    int& operator[](int i) { return data_[i < 0 ? size_ + i : i]; }
};

int main() {
    std::vector<std::unique_ptr<Shape>> shapes;
    Room hall(3, 4);
    shapes.push_back(std::make_unique<Room>(hall));
    shapes.push_back(std::make_unique<Room>(5));
    for (auto& shape : shapes) std::cout << shape->area() << '\n';
    {
        std::vector<Buffer> buffers;
        for (int size = 1; size <= 4; ++size) buffers.emplace_back(size);
        buffers[3][-1] = 9;
        std::cout << buffers[3][3] << buffers[3][0] << ' ' << Buffer::alive << '\n';
    }
    std::cout << Buffer::alive << '\n';
}
