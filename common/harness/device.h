// The GPU, or the simulator, that the lesson runs on.
#pragma once
#include <stdbool.h>
#include <stddef.h>

#include "fail.h"

// A figure that the device does not report is 0.
typedef struct {
  Text name;
  bool simulated;
  int multiprocessors;
  size_t l2_bytes;
  double peak_gb_per_s, peak_gflop_per_s;
  double copy_gb_per_s;  // see ceiling.h
} Device;

Device open_device(int number);
size_t free_device_bytes(void);
size_t free_host_bytes(void);
