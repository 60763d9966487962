VENDOR = nppif:npp.h
include ../common/lesson.mk

# Most rungs here hold a kernel for each of 17 widths. From CUDA 12.1, nvcc can compile those side
# by side.
ifeq ($(BACKEND),gpu)
  split := $(shell $(NVCC) --help | grep -q -e --split-compile && echo --split-compile=8)
  $(OBJECTS): private CU_FLAGS += $(split)
endif

# Filters a picture. IN and OUT start from the folder where make was typed.
.PHONY: image
# $(value) keeps a $ in a file's name from being read as a variable.
export override IN := $(value IN)
export override OUT := $(value OUT)
image: $(PROGRAM)
	@$(python) 'numpy pillow' tools/picture.py --program=$(PROGRAM) --folder="$$TYPED_IN" \
	  --filter="$$FILTER" --rung="$$RUNG" -- "$$IN" "$$OUT"
