VENDOR = cublas:cublas_v2.h
include ../common/lesson.mk
