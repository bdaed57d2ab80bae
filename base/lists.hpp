// Short lists that keep their order and hold nothing twice.
#pragma once

#include <algorithm>
#include <vector>

namespace gridfront {

template <class T, class Value>
bool contains(const std::vector<T>& list, const Value& value) {
  return std::find(list.begin(), list.end(), value) != list.end();
}

template <class T>
void add_distinct(std::vector<T>& list, const T& value) {
  if (!contains(list, value)) list.push_back(value);
}

}  // namespace gridfront
